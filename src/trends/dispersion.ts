import { indices } from '../collections/indices.js';
import { sum } from '../compute/sums.js';

/** A year that expects this many events tells half of what a full year does about the scatter. */
const TELLING_COUNT = 2;
/** A scatter that is measured on n years is raised by this over n, as it may have come out low by chance. */
const DOUBT = 3;

/**
 * How many times the variance of each year's count is Poisson's, and at least `least`. It is measured by how far each share lies from
 * the mean of its neighbours, which a trend hardly moves. Patents come in batches, which multiplies every year's
 * variance, and years differ, which adds most to that of full years: each year takes the larger of the two.
 */
export function dispersionsOf(counts: readonly number[], volumes: readonly number[], least: number): number[] {
  const years = indices(counts.length).filter((year) => volumes[year] > 0);
  const triples = years.slice(2).flatMap((_, at) => {
    const [count, volume] = [counts, volumes].map((values) => years.slice(at, at + 3).map((year) => values[year]));
    const share = sum(count) / sum(volume);
    if (share === 0) return [];
    const bend = count[1] / volume[1] - (count[0] / volume[0] + count[2] / volume[2]) / 2;
    const variance = share * (1 / volume[1] + (1 / volume[0] + 1 / volume[2]) / 4);
    const size = (1.5 * share) / variance; // The volume that gives this variance in three equal years.
    return [{ ratio: bend ** 2 / variance, size, weight: (share * size) / (share * size + TELLING_COUNT) }];
  });
  if (triples.length === 0) return counts.map(() => least);
  const weights = sum(triples.map(({ weight }) => weight));
  const [ratio, usualVolume] = (['ratio', 'size'] as const).map(
    (name) => sum(triples.map((triple) => triple[name] * triple.weight)) / weights,
  );
  const excess = Math.max(ratio * (1 + DOUBT / triples.length) - least, 0);
  return volumes.map((volume) => least + excess * Math.max(1, volume / usualVolume));
}
