/**
 * Compares a ranking with chance by a permutation test. The bootstrap cannot do that for few patents: precision and MAP
 * are skewed, so the worse a ranking happens to do, the less its resamples spread, and bad luck looks like a finding.
 */
import type { Draws } from './resample.js';

/** The share of random rankings that are called worse than chance, and the share that are called better. */
const ONE_SIDE = 1 / 40;

/**
 * How far below and above chance a ranking may fall by luck. `luck` holds the exact mean over random rankings, and then
 * the statistic for each shuffle of the ranking. The ranking itself counts as one more shuffle, so the test is exact.
 */
export function reachOfLuck(luck: Draws): { below: number; above: number } {
  const shuffled = luck.slice(1).sort();
  const beyond = Math.floor(ONE_SIDE * (shuffled.length + 1)) - 1;
  return { below: luck[0] - shuffled[beyond], above: shuffled[shuffled.length - 1 - beyond] - luck[0] };
}

/** Moves the resamples or the shuffles of a statistic so that they lie around `centre`, which becomes entry 0. */
export function centredOn(draws: Draws, centre: number): Draws {
  let sum = 0;
  for (let at = 1; at < draws.length; at++) sum += draws[at];
  const shift = centre - sum / (draws.length - 1);
  return draws.map((value, at) => (at === 0 ? centre : value + shift));
}
