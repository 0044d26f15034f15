import { indices } from '../collections/indices.js';
import { cohortsOf } from './cohorts.js';
import { yearSpans } from './dated-texts.js';

/** The median distance from the middle of a normal distribution, in standard deviations. */
const NORMAL_MEDIAN_DISTANCE = 0.6745;

/** Of the finite values; 0 if there is none. */
function median(values: Float64Array): number {
  const sorted = values.filter(Number.isFinite).sort();
  return sorted.length > 0 ? sorted[(sorted.length - 1) >> 1] / 2 + sorted[sorted.length >> 1] / 2 : 0;
}

/**
 * Puts scores that compare within a year only on one scale: the distance from the year's median, in robust standard
 * deviations. Unlike a percentile, that has no ceiling that rises with the size of the year. `years` ascend.
 *
 * A thin year borrows its neighbours' spread, but never their level, which may drift: a year's only patent is at 0.
 * Scores at the median say nothing of the spread, as most of a year may tie there.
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
    const spread = median(Float64Array.from(peers, (peer) => Math.abs(distances[peer]))) / NORMAL_MEDIAN_DISTANCE || 1;
    for (let patent = from; patent < to; patent++) standings[patent] = distances[patent] / spread;
  }
  return standings;
}
