/** 1 is inactive, 2 active and 3 bursty. */
export const LEVELS = 3;

/** One topic's activeness over the years. */
export interface Trend {
  levels: number[];
  /** The expected yearly count at each level, lowest first. */
  rates: number[];
}

/**
 * Cuts the range of the counts into three bins of equal width; a year's level is its bin. A level's rate is the mean
 * of its counts, or the bin's middle if it has none. A constant series is inactive throughout.
 */
export function binCounts(counts: readonly number[]): Trend {
  const least = Math.min(...counts);
  const range = Math.max(...counts) - least;
  const levels = counts.map((count) =>
    range === 0 ? 1 : Math.min(Math.floor((LEVELS * (count - least)) / range) + 1, LEVELS),
  );
  const rates = Array.from({ length: LEVELS }, (_, bin) => {
    const members = counts.filter((_, year) => levels[year] === bin + 1);
    return members.length > 0
      ? members.reduce((sum, count) => sum + count) / members.length
      : least + (range * (bin + 0.5)) / LEVELS;
  });
  return { levels, rates };
}
