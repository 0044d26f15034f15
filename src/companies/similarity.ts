import { mean } from '../compute/sums.js';

/** The number of patents that use each phrase. */
export type PhraseCounts = Map<number, number>;

/** The phrases of one company in one year. */
export interface YearSet {
  year: number;
  patents: number;
  counts: PhraseCounts;
}

/** Shared phrases over all phrases of the two years. */
export function jaccard({ counts: before }: YearSet, { counts: after }: YearSet): number {
  let shared = 0;
  for (const phrase of after.keys()) if (before.has(phrase)) shared++;
  return shared / (before.size + after.size - shared);
}

/** The chance that `drawn` of a year's patents, taken at random, include one of the `users` of a phrase. */
function chanceSeen(users: number, patents: number, drawn: number): number {
  let missed = 1;
  for (let draw = 0; draw < drawn && missed > 0; draw++) missed *= (patents - users - draw) / (patents - draw);
  return 1 - missed;
}

/**
 * The Jaccard similarity as if each year had only `drawn` patents: the expected number of shared phrases over the
 * expected number of all phrases, across every such draw. Plain Jaccard similarity grows with the number of patents,
 * as a larger year covers more of a company's vocabulary; this does not.
 */
export function matchedJaccard(before: YearSet, after: YearSet, drawn: number): number {
  let shared = 0;
  let total = 0;
  for (const users of before.counts.values()) total += chanceSeen(users, before.patents, drawn);
  for (const [phrase, users] of after.counts) {
    const chance = chanceSeen(users, after.patents, drawn);
    const earlier = before.counts.get(phrase);
    total += chance;
    if (earlier) shared += chance * chanceSeen(earlier, before.patents, drawn);
  }
  return shared / (total - shared);
}

/** The centred three-year average of values in order of year. Years without a value are left out of each average. */
export function movingAverage(years: number[], values: number[]): number[] {
  return years.map((year, at) => {
    const near = [at - 1, at, at + 1].filter((other) => Math.abs(years[other] - year) <= 1);
    return mean(near.map((other) => values[other])) as number;
  });
}
