import type { Run } from '../../run/run.js';
import type { Domain } from '../../words/corpus.js';
import type { SimilarityOptions } from '../../similarity/options.js';
import type { Scorer } from '../scorer.js';
import { USUAL_SPREAD } from './citability.js';
import { centreAmongEquals, hindsightOf, standardiser } from './contemporaries.js';
import { explain } from './explain.js';
import { MEASURES, measureTexts, type Measured, type Measures } from './measures.js';

export type Weights = Record<keyof Measures, number>;

/**
 * Near the proportions that `npm run bench -- quality` fits on its nine domains, but for citability. The fit gives that
 * 0.12; it has more because it holds up on grants alone, where the others are weak.
 */
export const WEIGHTS: Weights = {
  followers: 0.19,
  growth: 0.17,
  parallels: 0.11,
  earlyNames: 0.21,
  earlySubjects: 0.17,
  citability: 0.15,
};
/** The measures of what later patents took up. */
const INFLUENCE: Weights = { ...WEIGHTS, growth: 0, parallels: 0, citability: 0 };

/** Scores are rounded to one part in this many, so that the order in which sums were taken breaks no tie. */
const PRECISION = 1e9;

/** What the text says of a domain's patents. Each array has an entry for each; it means nothing for one without words. */
export interface TextVerdict {
  /** `standard` × `certainty`. It compares patents of any year. */
  score: Float64Array;
  /** The blend of the parts, less that of the patent's median contemporary. Its standard deviation is about 0.65. */
  standard: Float64Array;
  /** From 0 to 1: lower for a patent with little after it, or without a field that the others have. */
  certainty: Float64Array;
  /** In standard deviations from the patent's contemporaries, as are `novelty` and `influence`. */
  parts: Measures;
  novelty: Float64Array;
  influence: Float64Array;
  /** The later inventions that have it in their part of `earlier`. */
  followers: Float64Array;
  /** `settings.neighbours` positions for each patent: its closest earlier inventions, closest first, then −1. */
  earlier: Int32Array;
  /** The same for its `CLOSEST` closest later ones. */
  later: Int32Array;
  /** For each patent, the record that stands for it in those lists. Only such records count as followers. */
  counted: Int32Array;
  settings: Measured['settings'];
}

/** Blends a domain's measures. The records of an invention all get the results of its earliest. */
export function blend(measured: Measured, weights: Weights = WEIGHTS): TextVerdict {
  const { texts, judged, measures, earlier, later, counted, settings } = measured;
  const standardise = standardiser(measured);
  const shared = (values: Float64Array): Float64Array => values.map((_, patent) => values[judged[patent]]);
  const parts = Object.fromEntries(
    MEASURES.map((name) => [name, standardise(measures[name], name === 'citability' ? USUAL_SPREAD : 0)]),
  ) as Measures;
  const weigh = (by: Weights): Float64Array =>
    texts.times.map((_, patent) => MEASURES.reduce((sum, name) => sum + by[name] * parts[name][patent], 0));

  const standard = shared(centreAmongEquals(measured, weigh(weights)));
  const certainty = shared(hindsightOf(measured).map((share, patent) => share * Math.sqrt(measured.coverage[patent])));
  return {
    score: standard.map((value, patent) => Math.round(value * certainty[patent] * PRECISION) / PRECISION || 0),
    standard,
    certainty,
    parts: Object.fromEntries(MEASURES.map((name) => [name, shared(parts[name])])) as Measures,
    novelty: shared(standardise(measured.novelty)),
    influence: shared(standardise(weigh(INFLUENCE))),
    followers: shared(measured.followers),
    earlier,
    later,
    counted,
    settings,
  };
}

/** The default scorer's results for a domain, without the table. */
export async function judgeTexts(domain: Domain, options: SimilarityOptions & Run): Promise<TextVerdict> {
  return blend(await measureTexts(domain, options));
}

/**
 * The default scorer. It reads no stock word, and blends six measures, each set against the patent's contemporaries:
 * - Followers: later inventions that have it among their closest prior art.
 * - Growth: its likeness to the inventions from its date on, over that to earlier ones.
 * - Parallels: its likeness to the closest other inventions of its year.
 * - Early names and early subjects: how early it used its words.
 * - Citability: how much the subjects of the inventions like it are cited in other domains.
 */
export const scoreDefault: Scorer<SimilarityOptions> = async (domain, options) => {
  const measured = await measureTexts(domain, options);
  const { score, novelty, influence, followers, settings } = blend(measured);
  return { score, novelty, influence, explain: () => explain(domain, measured, followers, options), settings };
};
