import { groupBy } from '../collections/group-by.js';
import { NO_YEAR, type Collection } from './collection.js';
import type { StudySettings } from './options.js';
import { jaccard, matchedJaccard, movingAverage, type PhraseCounts, type YearSet } from './similarity.js';

/** What the parts of a study work from. */
export interface Evidence {
  collection: Collection;
  settings: StudySettings;
  /** The phrases that most patents use. */
  common: number[];
}

/** How a company's phrases in one year compare with those of the year before. */
export interface ProfileYear {
  year: number;
  patents: number;
  phrases: number;
  jaccard: number;
  /** The three-year average of `jaccard`: the paper's profile. */
  similarity: number;
  matchedJaccard: number;
  /** The three-year average of `matchedJaccard`. */
  matchedSimilarity: number;
}

/** The patents of each year that has any, in order of year. */
export function byYear({ years }: Collection, patents: Iterable<number>): [year: number, patents: number[]][] {
  return [...groupBy(patents, (patent) => years[patent])]
    .filter(([year]) => year !== NO_YEAR)
    .sort(([a], [b]) => a - b);
}

/** Counts the phrases of `least` to `most` words that lists may show. Only the paper's preset hides the common ones. */
export function countListed(
  { collection, settings, common }: Evidence,
  patents: number[],
  least: number,
  most = least,
): PhraseCounts {
  return collection.count(patents, least, most, settings.preset === 'paper' ? common : []);
}

/** The phrase sets of every two consecutive years of which neither is empty. */
export function yearPairs({ collection, settings, common }: Evidence, patents: number[]): [YearSet, YearSet][] {
  const { minPatents, words, span } = settings;
  if (patents.length < 2 * minPatents) return [];
  const sets = byYear(collection, patents)
    .filter(([year, { length }]) => length >= minPatents && (!span || (year >= span[0] && year <= span[1])))
    .map(([year, ofYear]) => ({ year, patents: ofYear.length, counts: collection.count(ofYear, words, words, common) }))
    .filter(({ counts }) => counts.size > 0);
  return sets.flatMap((set, at) => (sets[at - 1]?.year === set.year - 1 ? [[sets[at - 1], set]] : []));
}

export function profileOf(evidence: Evidence, patents: number[]): ProfileYear[] {
  const pairs = yearPairs(evidence, patents);
  const years = pairs.map(([, { year }]) => year);
  const plain = pairs.map(([before, after]) => jaccard(before, after));
  const matched = pairs.map(([before, after]) => matchedJaccard(before, after, evidence.settings.minPatents));
  const [plainAverage, matchedAverage] = [movingAverage(years, plain), movingAverage(years, matched)];
  return pairs.map(([, { year, patents, counts }], at) => ({
    ...{ year, patents, phrases: counts.size },
    ...{ jaccard: plain[at], similarity: plainAverage[at] },
    ...{ matchedJaccard: matched[at], matchedSimilarity: matchedAverage[at] },
  }));
}
