/** How much patents on a subject are cited in other domains: sensing and networks more, valves and shafts less. */
import { readFile } from 'node:fs/promises';
import type { Vectors } from '../../similarity/neighbours/vectors.js';
import { addTo, dot } from '../../similarity/neighbours/dot.js';

/** For each common word of patents, how far patents on its subjects are cited above their peers, in hundredths. */
export type WordEffects = ReadonlyMap<string, number>;

/** `scripts/fit-word-effects.ts` writes it. */
export const WORD_EFFECTS_FILE = new URL('../../../data-samples/word-effects.json', import.meta.url);

let builtIn: Promise<WordEffects> | undefined;

export function builtInEffects(): Promise<WordEffects> {
  return (builtIn ??= readFile(WORD_EFFECTS_FILE, 'utf8').then(
    (text) => new Map(Object.entries(JSON.parse(text) as Record<string, number>)),
  ));
}

/** The spread of citability in a usual domain. Where subjects differ less, it counts for less. */
export const USUAL_SPREAD = 30;

/** Each patent is taken to be this much like an average one too, so that a faint likeness decides nothing. */
const PRIOR_LIKENESS = 0.1;

/**
 * For each patent, the mean effect of the other inventions' words, each invention weighted by its cosine with the
 * patent. The effects of its own words do not count. `likeness` is the sum of those cosines.
 */
export function measureCitability(
  vectors: Vectors,
  originals: Int32Array,
  effects: Float64Array,
  likeness: Float64Array,
): Float64Array {
  const inventions = originals.filter((original, patent) => original === patent);
  const leanings = new Float64Array(originals.length);
  for (const patent of inventions) leanings[patent] = dot(vectors, patent, effects);
  const usual = leanings.reduce((sum, leaning) => sum + leaning, 0) / inventions.length;
  const [total, own] = [0, 0].map(() => new Float64Array(vectors.termCount));
  for (const patent of inventions) addTo(vectors, patent, total, leanings[patent] - usual);
  return likeness.map((cosines, patent) => {
    const original = originals[patent];
    if (original < 0) return 0;
    addTo(vectors, original, own);
    const others = dot(vectors, patent, total) - dot(vectors, patent, own) * (leanings[original] - usual);
    addTo(vectors, original, own, -1);
    return others / (cosines + PRIOR_LIKENESS);
  });
}
