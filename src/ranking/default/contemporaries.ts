import { yearSpans } from '../dated-texts.js';
import type { Inventions } from './inventions.js';

/** A year with fewer inventions borrows from the years around it. */
const FEWEST_PEERS = 30;
/** No one measure can carry a patent further than this many standard deviations. */
const FURTHEST = 3;
/** A spread below this is rounding error. */
const LEAST_SPREAD = 1e-6;

/** Makes a function that turns a measure into standard deviations from the mean of each patent's contemporaries. */
export function standardiser({ texts: { years }, originals }: Inventions): (values: Float64Array) => Float64Array {
  const inventions = Array.from(originals.filter((original, patent) => original === patent));
  const inventionSpans = yearSpans(Int32Array.from(inventions, (patent) => years[patent]));
  const cohorts = yearSpans(years).map((span) => {
    for (let reach = 0; ; reach++) {
      const near = inventionSpans.filter(({ year }) => Math.abs(year - span.year) <= reach);
      const peers = near.length > 0 ? inventions.slice(near[0].from, near[near.length - 1].to) : [];
      if (peers.length >= Math.min(FEWEST_PEERS, inventions.length)) return { ...span, peers };
    }
  });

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
