import { setImmediate } from 'node:timers/promises';
import type { Columns } from '../../tables/result.js';
import type { Domain } from '../../words/corpus.js';
import { TERMS_KEPT } from './early-terms.js';
import type { Inventions } from './inventions.js';
import { CLOSEST, PRIOR_ART } from './likeness.js';

const TERMS_SHOWN = 5;
/** A score rests on a short history or future if the domain has fewer years than this on that side. */
const FEWEST_YEARS = 3;
/** This share of the patents at each end does not count, so that one stray old patent does not make a history. */
const STRAY_SHARE = 0.01;

/** What the default scorer found on the way to its scores. */
export interface Evidence {
  bestTerms: Int32Array;
  followers: Float64Array;
  earlier: Int32Array;
  later: Int32Array;
  breadth: Float64Array;
}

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
  { texts, originals }: Inventions,
  evidence: Evidence,
): Promise<Columns> {
  const column = async (valueOf: (patent: number) => unknown): Promise<unknown[]> => {
    await setImmediate(); // Lets an interrupt land.
    return patents.map((_, patent) => (originals[patent] < 0 ? null : valueOf(patent)));
  };
  const idsOf = (list: Int32Array, start: number): string[] =>
    [...list.subarray(start, start + CLOSEST)].filter((other) => other >= 0).map((other) => patents[other].id);
  const years = texts.years.filter((_, patent) => originals[patent] >= 0);
  const strays = Math.floor(STRAY_SHARE * years.length);
  const termsAt = (patent: number): Int32Array =>
    evidence.bestTerms.subarray(2 * TERMS_KEPT * patent, 2 * TERMS_KEPT * (patent + 1));
  return {
    breadth: await column((patent) => evidence.breadth[patent]),
    followers: await column((patent) => evidence.followers[patent]),
    earlyTerms: await column((patent) => spellTerms(termsAt(patent), documents.terms)),
    closestEarlier: await column((patent) => idsOf(evidence.earlier, PRIOR_ART * patent)),
    closestLater: await column((patent) => idsOf(evidence.later, CLOSEST * patent)),
    copyOf: await column((patent) => (originals[patent] === patent ? null : patents[originals[patent]].id)),
    shortHistory: await column((patent) => texts.years[patent] - years[strays] < FEWEST_YEARS),
    shortFuture: await column((patent) => years[years.length - 1 - strays] - texts.years[patent] < FEWEST_YEARS),
  };
}
