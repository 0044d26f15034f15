/** The measures that the default score blends, before they are set against each patent's contemporaries. */
import { runTask } from '../../compute/tasks.js';
import type { Run } from '../../run/run.js';
import { defineTask } from '../../run/task.js';
import type { Domain } from '../../words/corpus.js';
import { inventionsOf } from '../../words/inventions.js';
import { calendarOf, type Inventions } from '../../similarity/calendar.js';
import { CLOSEST, closestOf, keyOfSimilarity, type Closest } from '../../similarity/closest.js';
import { hasOnlyTitle } from '../../similarity/content.js';
import { datedTextsOf } from '../../similarity/dated-texts.js';
import type { SimilarityOptions } from '../../similarity/options.js';
import { oncePerDomain } from '../../similarity/per-domain.js';
import { weightedContentOf, type WeightedContent } from '../../similarity/weighted-content.js';
import { builtInEffects, type WordEffects } from './citability.js';
import { measureEarlyUse, type EarlyUse } from './early-use.js';
import { countFollowers } from './followers.js';
import { measureLikeness, type Likeness } from './likeness.js';

export const MEASURES = ['followers', 'growth', 'parallels', 'earlyNames', 'earlySubjects', 'citability'] as const;
export type Measures = Record<(typeof MEASURES)[number], Float64Array>;

/** Keeps the logarithm of a sum of cosines finite where no patent is alike. */
const LEAST_LIKENESS = 0.01;
/** A neighbour closer than this counts no more: it is often the same applicant's text, reworded. */
const CLOSE_ENOUGH = 0.5;

function readContent({ effects, ...content }: WeightedContent & { effects: Float64Array }): Likeness & EarlyUse {
  const calendar = calendarOf(content);
  return {
    ...measureLikeness(content.vectors, content.originals, calendar, effects),
    ...measureEarlyUse(content, calendar, content.users, content.roles.isName),
  };
}

export const readContentTask = defineTask(import.meta.url, 'readContentTask', readContent);

/** Arrays have an entry for each patent. */
export interface Measured extends Inventions, Pick<WeightedContent, 'roles' | 'coverage' | 'isOverlong'> {
  /** The record that counts in its place among the users of words, the prior art and the followers; −1 without words. */
  counted: Int32Array;
  /** The record whose results it gets: its invention's earliest. A bare title is judged from its own date. */
  judged: Int32Array;
  measures: Measures;
  /** Unlikeness to all earlier inventions. */
  novelty: Float64Array;
  followers: Float64Array;
  earlier: Int32Array;
  later: Int32Array;
  settings: Closest['settings'];
}

export async function measureWith(
  domain: Domain,
  byWord: WordEffects,
  options: SimilarityOptions & Run,
): Promise<Measured> {
  const texts = datedTextsOf(domain);
  const { originals } = await inventionsOf(domain, options);
  const content = await weightedContentOf(domain, options);
  const effects = Float64Array.from(domain.documents.terms, (word) => byWord.get(word) ?? 0);
  const [{ earlier, later, ofYear, settings }, { backward, forward, earlyNames, earlySubjects, citability }] =
    await Promise.all([closestOf(domain, options), runTask(readContentTask, { ...content, effects }, options)]);
  const [earlierCosines, yearCosines] = [earlier, ofYear].map(({ cosines }) =>
    cosines.map((cosine) => Math.min(cosine, CLOSE_ENOUGH)),
  );
  const { roles, coverage, isOverlong, originals: counted } = content;
  const { counts, margins } = countFollowers(texts.times, counted, earlier.lists, earlierCosines);
  const novelty = backward.map((likeness) => -Math.log(LEAST_LIKENESS + likeness));
  const measures = {
    followers: margins.map(Math.sqrt),
    growth: forward.map((likeness, patent) => Math.log(LEAST_LIKENESS + likeness) + novelty[patent]),
    parallels: margins.map((_, patent) =>
      yearCosines.subarray(CLOSEST * patent, CLOSEST * (patent + 1)).reduce((sum, cosine) => sum + cosine / CLOSEST, 0),
    ),
    earlyNames,
    earlySubjects,
    citability,
  };
  const judged = originals.map((original, patent) =>
    original < 0 || hasOnlyTitle(content.texts, original) ? patent : original,
  );
  const found = { followers: counts, earlier: earlier.lists, later: later.lists, settings };
  return { texts, originals, roles, coverage, isOverlong, counted, judged, measures, novelty, ...found };
}

/** A domain's measures, taken once for all the studies that ask with the same settings. */
export const measureTexts = oncePerDomain(
  async (domain: Domain, options: SimilarityOptions & Run) => measureWith(domain, await builtInEffects(), options),
  keyOfSimilarity,
);
