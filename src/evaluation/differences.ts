/** Differences between methods, and from chance, with their 95% intervals. */
import { reachOfLuck } from './chance.js';
import { indices } from '../collections/indices.js';
import { differenceOf, marginOf, meanOf, seedMarginOf, type Draws } from './resample.js';

/** What the 95% interval of a paired difference says. A comparison with chance is a permutation test. */
export type Comparison = 'better' | 'worse' | 'could be noise';

/** A difference with its 95% interval. */
export interface Difference {
  value: number;
  low: number;
  high: number;
}

export const NO_DIFFERENCE: Difference = { value: NaN, low: NaN, high: NaN };

/** Sums over years leave this much rounding, which is no difference. */
const ROUNDING = 1e-12;

/** A number as a table has it. */
export const tidy = (value: number): number | null =>
  Number.isNaN(value) ? null : Math.round(value / ROUNDING) / 1e12 || 0;

export function verdictOn({ low, high }: Difference): Comparison | null {
  if (Number.isNaN(low)) return null;
  return low > ROUNDING ? 'better' : high < -ROUNDING ? 'worse' : 'could be noise';
}

/** Each side has draws for every seed, or for one alone. They pair up by seed as they do by resample. */
export function pairedDifference(own: Draws[], others: Draws[]): Difference {
  const bySeed = indices(Math.max(own.length, others.length)).map((seed) =>
    differenceOf(own[seed % own.length], others[seed % others.length]),
  );
  const mean = meanOf(bySeed);
  const [value, margin] = [mean[0], Math.hypot(marginOf(mean), seedMarginOf(bySeed))];
  return { value, low: value - margin, high: value + margin };
}

/** The bootstrap's interval. An end that the permutation test puts on the other side of chance is the test's. */
export function differenceFromChance(bySeed: Draws[], luckBySeed: Draws[]): Difference {
  const [draws, luck] = [meanOf(bySeed), meanOf(luckBySeed)];
  const value = draws[0] - luck[0];
  if (Number.isNaN(marginOf(draws))) return { ...NO_DIFFERENCE, value };
  const [reach, ofSeeds] = [reachOfLuck(luck), seedMarginOf(bySeed)];
  const widen = (half: number): number => (ofSeeds > 0 ? Math.hypot(half, ofSeeds) : half);
  const [margin, below, above] = [marginOf(draws), reach.below, reach.above].map(widen);
  const low = value - margin > ROUNDING === value - above > ROUNDING ? value - margin : value - above;
  const high = value + margin < -ROUNDING === value + below < -ROUNDING ? value + margin : value + below;
  return { value, low, high };
}
