import { createRandom } from '../compute/random.js';
import { sum } from '../compute/sums.js';

/**
 * Yields how many copies of each patent a sample holds: first the data themselves, then each bootstrap resample.
 * Patents are drawn with replacement from their own group, and groups are runs of the given sizes.
 */
export function* samplesOf(groupSizes: number[], resamples: number, seed: number): Generator<Int32Array> {
  const random = createRandom(seed);
  const copies = new Int32Array(sum(groupSizes));
  yield copies.fill(1);
  for (let resample = 0; resample < resamples; resample++) yield draw(copies, groupSizes, random);
}

function draw(copies: Int32Array, groupSizes: number[], random: () => number): Int32Array {
  copies.fill(0);
  let start = 0;
  for (const size of groupSizes) {
    for (let drawn = 0; drawn < size; drawn++) copies[start + Math.floor(random() * size)]++;
    start += size;
  }
  return copies;
}

/** A statistic on the data (entry 0) and on each resample. All methods share the resamples, so they pair up. */
export type Draws = Float64Array;

/** The standard normal's 97.5% point. */
const Z = 1.959964;

/** Half the width of a 95% interval: 1.96 bootstrap standard errors. NaN without resamples. */
export function marginOf(draws: Draws): number {
  const count = draws.length - 1;
  let total = 0;
  let squares = 0;
  for (let at = 1; at <= count; at++) {
    total += draws[at] - draws[0];
    squares += (draws[at] - draws[0]) ** 2;
  }
  return Z * Math.sqrt(Math.max(squares - (total * total) / count, 0) / (count - 1));
}

/** The 97.5% point of Student's t: from a table where the Cornish–Fisher series is too short, and then by that. */
function studentQuantile(freedom: number): number {
  return (
    [12.7062, 4.3027][freedom - 1] ?? [1.5896, 2.5558, 2.8225, 2.3723, Z].reduce((sum, term) => sum / freedom + term)
  );
}

/** Half the width of Student's 95% interval for the mean of independent values. NaN for one value. */
export function marginOfMean(values: number[]): number {
  const { length } = values;
  const middle = sum(values) / length;
  const variance = sum(values.map((value) => (value - middle) ** 2)) / (length - 1);
  return studentQuantile(length - 1) * Math.sqrt(variance / length);
}

/**
 * What the choice of seeds adds, in quadrature, to the margin of a mean over them. Each part keeps its own quantile
 * (Banerjee's interval), which holds its level with as few as two seeds. Seeds also differ by how they suit these very
 * patents; the bootstrap has that part already, so it is taken off.
 */
export function seedMarginOf(bySeed: Draws[]): number {
  const { length } = bySeed;
  if (length === 1) return 0;
  const mean = meanOf(bySeed);
  const counted = sum(bySeed.map((draws) => marginOf(differenceOf(draws, mean)) ** 2)) / (length * (length - 1));
  return Math.sqrt(Math.max(marginOfMean(bySeed.map(([value]) => value)) ** 2 - counted, 0));
}

/**
 * Stretches the resamples of a statistic that rests on only `size` patents, whose spread the bootstrap understates,
 * so that its interval is Student's.
 */
export function widenForSmallSample(draws: Draws, size: number): Draws {
  const stretch = (studentQuantile(size - 1) / Z) * Math.sqrt(size / (size - 1));
  const widened = draws.slice();
  for (let at = 1; at < draws.length; at++) widened[at] = draws[0] + stretch * (draws[at] - draws[0]);
  return widened;
}

/** The mean of statistics, resample by resample. */
export function meanOf(parts: Draws[]): Draws {
  if (parts.length === 1) return parts[0];
  const mean = new Float64Array(parts[0].length);
  for (const draws of parts) for (let at = 0; at < mean.length; at++) mean[at] += draws[at] / parts.length;
  return mean;
}

/** The difference of two statistics on the same resamples. */
export function differenceOf(draws: Draws, others: Draws): Draws {
  const differences = draws.slice();
  for (let at = 0; at < draws.length; at++) differences[at] -= others[at];
  return differences;
}
