import { indices } from '../collections/indices.js';
import { sum } from '../compute/sums.js';

/** The paper's number of levels: 1 is inactive, 2 active and 3 bursty. */
export const LEVELS = 3;
export const MOST_LEVELS = 10;

/** One topic's activeness over the years. */
export interface Trend {
  levels: number[];
  /** The expected yearly count at each level, lowest first. With an exposure, it is for each unit of that. */
  rates: number[];
}

/** Where a trend model departs from the paper's. */
export interface TrendShape {
  /** The number of levels, from 2 to 10. Default: 3. */
  states?: number;
  /** Each year's volume, so that levels follow shares and not counts. It may be 0. Default: all years are alike. */
  exposure?: readonly number[];
}

/** Each year's share is drawn towards the overall one by this many events, so that a thin year sets no bin. */
const PRIOR_EVENTS = 3;

export function sharesOf(counts: readonly number[], exposure: readonly number[]): number[] {
  const overall = sum(counts) / sum(exposure);
  return counts.map((count, year) => (count + PRIOR_EVENTS) / (exposure[year] + PRIOR_EVENTS / overall) || 0);
}

/**
 * Cuts the range of the counts, or of the shares, into bins of equal width; a year's level is its bin. A level's rate
 * is the mean of its years, or the bin's middle if it has none. A constant series is inactive throughout.
 */
export function binCounts(counts: readonly number[], { states = LEVELS, exposure }: TrendShape = {}): Trend {
  const values = exposure ? sharesOf(counts, exposure) : counts;
  const least = Math.min(...values);
  const spread = Math.max(...values) - least;
  const range = exposure && spread < 1e-12 * least ? 0 : spread; // Equal shares differ by rounding.
  const levels = values.map((value) =>
    range === 0 ? 1 : Math.min(Math.floor((states * (value - least)) / range) + 1, states),
  );
  const rates = indices(states).map((bin) => {
    const years = indices(counts.length).filter((year) => levels[year] === bin + 1);
    const volume = sum(years.map((year) => exposure?.[year] ?? 1));
    return volume > 0 ? sum(years.map((year) => counts[year])) / volume : least + (range * (bin + 0.5)) / states;
  });
  return { levels, rates };
}
