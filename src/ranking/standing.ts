import { indices } from '../collections/indices.js';
import { cohortsOf } from './cohorts.js';
import { yearSpans } from '../similarity/dated-texts.js';

/** This share of a normal distribution is within so many standard deviations of its middle. */
const BULK = 0.8;
const NORMAL_REACH = 1.2816;

/** Of the finite values; 0 if there is none. */
function median(values: Float64Array): number {
  const sorted = values.filter(Number.isFinite).sort();
  return sorted.length > 0 ? sorted[(sorted.length - 1) >> 1] / 2 + sorted[sorted.length >> 1] / 2 : 0;
}

/**
 * A standard deviation that neither a few outliers nor a crowd of near ties can move, as the latter would a median
 * distance. It is 0 for no patents.
 */
function spreadOf(distances: Float64Array, patents: number[]): number {
  const sizes = Float64Array.from(patents, (patent) => Math.abs(distances[patent])).sort();
  return (sizes[Math.ceil(BULK * sizes.length) - 1] ?? 0) / NORMAL_REACH;
}

/**
 * Puts scores that compare within a year only on one scale: the distance from the year's median, in robust standard
 * deviations. Unlike a percentile, that has no ceiling that rises with the size of the year. `years` ascend.
 *
 * A thin year borrows its neighbours' spread if that is wider than its own, but never their level, which may drift: a
 * year's only patent is at 0. Scores at the median say nothing of the spread, as most of a year may tie there.
 */
export function standingsOf(scores: Float64Array, years: Int32Array): Float64Array {
  const distances = new Float64Array(scores.length);
  for (const { from, to } of yearSpans(years)) {
    const middle = median(scores.subarray(from, to));
    for (let patent = from; patent < to; patent++) distances[patent] = scores[patent] - middle;
  }
  const apart = indices(scores.length).filter(
    (patent) => Number.isFinite(distances[patent]) && distances[patent] !== 0,
  );
  const standings = new Float64Array(scores.length);
  for (const { from, to, peers } of cohortsOf(years, apart)) {
    const own = peers.filter((peer) => peer >= from && peer < to);
    const spread = Math.max(spreadOf(distances, peers), spreadOf(distances, own)) || 1;
    for (let patent = from; patent < to; patent++) standings[patent] = distances[patent] / spread;
  }
  return standings;
}
