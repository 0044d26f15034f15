import { cohortsOf } from '../cohorts.js';
import type { Inventions } from './inventions.js';

/** No one measure can carry a patent further than this many standard deviations. */
const FURTHEST = 3;
/** A spread below this is rounding error. */
const LEAST_SPREAD = 1e-6;

/** Makes a function that turns a measure into standard deviations from the mean of each patent's contemporaries. */
export function standardiser({ texts: { years }, originals }: Inventions): (values: Float64Array) => Float64Array {
  const inventions = Array.from(originals.filter((original, patent) => original === patent));
  const cohorts = cohortsOf(years, inventions);

  return (values) => {
    const standard = new Float64Array(values.length);
    for (const { from, to, peers } of cohorts) {
      const mean = peers.reduce((sum, peer) => sum + values[peer], 0) / peers.length;
      const spread = Math.sqrt(peers.reduce((sum, peer) => sum + (values[peer] - mean) ** 2, 0) / peers.length);
      if (spread < LEAST_SPREAD) continue;
      for (let patent = from; patent < to; patent++) {
        standard[patent] = Math.max(-FURTHEST, Math.min((values[patent] - mean) / spread, FURTHEST));
      }
    }
    return standard;
  };
}
