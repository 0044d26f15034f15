import { setImmediate } from 'node:timers/promises';
import { runTask } from '../../compute/tasks.js';
import type { Run } from '../../run/run.js';
import type { Columns } from '../../tables/result.js';
import type { Domain } from '../../words/corpus.js';
import { findEarlyTermsTask } from './early-terms.js';
import { spanOf } from '../../similarity/calendar.js';
import { CLOSEST } from '../../similarity/closest.js';
import type { Measured } from './measures.js';

const TERMS_SHOWN = 5;
/** A score rests on a short history or future if the domain has fewer years than this on that side. */
const FEWEST_YEARS = 3;

/** A patent's best terms, less any word that one of its bigrams already shows. */
function spellTerms(pairs: Int32Array, words: string[]): string[] {
  const inBigrams = pairs.filter((_, at) => pairs[at | 1] >= 0);
  const spelled: string[] = [];
  for (let at = 0; pairs[at] >= 0 && spelled.length < TERMS_SHOWN; at += 2) {
    if (pairs[at + 1] >= 0) spelled.push(`${words[pairs[at]]} ${words[pairs[at + 1]]}`);
    else if (!inBigrams.includes(pairs[at])) spelled.push(words[pairs[at]]);
  }
  return spelled;
}

/** The columns that say why each patent has its score, and how far to trust it. */
export async function explain(
  { patents, documents }: Domain,
  measured: Measured,
  followers: Float64Array,
  run: Run,
): Promise<Columns> {
  const { texts, originals, roles, judged, earlier, later } = measured;
  const terms = await runTask(findEarlyTermsTask, { texts, originals, roles }, run);
  const column = async (valueOf: (patent: number) => unknown): Promise<unknown[]> => {
    await setImmediate(); // Lets an interrupt land.
    return patents.map((_, patent) => (originals[patent] < 0 ? null : valueOf(patent)));
  };
  const partOf = (lists: Int32Array, patent: number): Int32Array => {
    const length = lists.length / patents.length;
    return lists.subarray(length * patent, length * (patent + 1));
  };
  const closestIn = (lists: Int32Array, patent: number): string[] =>
    [...partOf(lists, patent).subarray(0, CLOSEST)].filter((other) => other >= 0).map((other) => patents[other].id);
  const { first, last } = spanOf(measured);
  return {
    followers: await column((patent) => followers[patent]),
    earlyTerms: await column((patent) => spellTerms(partOf(terms, patent), documents.terms)),
    closestEarlier: await column((patent) => closestIn(earlier, patent)),
    closestLater: await column((patent) => closestIn(later, patent)),
    copyOf: await column((patent) => (originals[patent] === patent ? null : patents[originals[patent]].id)),
    shortHistory: await column((patent) => texts.years[judged[patent]] - first < FEWEST_YEARS),
    shortFuture: await column((patent) => last - texts.years[judged[patent]] < FEWEST_YEARS),
  };
}
