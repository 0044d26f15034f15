/** Sets a patent's measures against those of its contemporaries. */
import { groupBy } from '../../collections/group-by.js';
import { indices } from '../../collections/indices.js';
import { sum } from '../../compute/sums.js';
import { TEXT_FIELDS } from '../../corpus/patent.js';
import { cohortsOf } from '../cohorts.js';
import { yearSpans } from '../dated-texts.js';
import type { Measured } from './measures.js';

/** No one measure can carry a patent further than this many standard deviations. */
const FURTHEST = 3;
/** A spread below this is rounding error. */
const LEAST_SPREAD = 1e-6;
/** To lack a field matters if it has at least this share of a usual patent's words. */
const MAJOR_SHARE = 0.25;

const meanOver = (peers: number[], valueOf: (peer: number) => number): number =>
  peers.reduce((total, peer) => total + valueOf(peer), 0) / peers.length;

const countedOf = ({ counted }: Measured): number[] => indices(counted.length).filter((at) => counted[at] === at);

/** For each patent, the log odds that an invention is from after the middle of its year. Most measures rise with it. */
function earlinessOf(years: Int32Array, inventions: number[]): Float64Array {
  const earliness = new Float64Array(years.length);
  let before = 0;
  for (const { year, from, to } of yearSpans(years)) {
    const start = before;
    while (years[inventions[before]] === year) before++;
    const middle = (start + before) / 2;
    earliness.fill(Math.log((inventions.length - middle + 1) / (middle + 1)), from, to);
  }
  return earliness;
}

/**
 * Makes a function that turns a measure into standard deviations from what each patent's contemporaries have. Where a
 * small year borrows from others, the trend across them is taken out, or the oldest patents would always lead.
 */
export function standardiser(measured: Measured): (values: Float64Array) => Float64Array {
  const { years } = measured.texts;
  const inventions = countedOf(measured);
  const earliness = earlinessOf(years, inventions);
  const cohorts = cohortsOf(years, inventions);

  return (values) => {
    const standard = new Float64Array(values.length);
    for (const { from, to, peers } of cohorts) {
      const mean = meanOver(peers, (peer) => values[peer]);
      const centre = meanOver(peers, (peer) => earliness[peer]);
      const variance = meanOver(peers, (peer) => (earliness[peer] - centre) ** 2);
      const covariance = meanOver(peers, (peer) => (earliness[peer] - centre) * (values[peer] - mean));
      const slope = variance < LEAST_SPREAD ? 0 : covariance / variance;
      const excessOf = (patent: number): number => values[patent] - mean - slope * (earliness[patent] - centre);
      const spread = Math.sqrt(meanOver(peers, (peer) => excessOf(peer) ** 2));
      if (!(spread >= LEAST_SPREAD)) continue;
      for (let patent = from; patent < to; patent++) {
        standard[patent] = Math.max(-FURTHEST, Math.min(excessOf(patent) / spread, FURTHEST));
      }
    }
    return standard;
  };
}

/** For each patent, the share of a usual patent's words that are in the fields it has. Minor fields do not count. */
export function coverageOf({ fieldLengths, usualLengths, counted }: Measured): Float64Array {
  const major = usualLengths.map((length) => (length >= MAJOR_SHARE * sum(usualLengths) ? length : 0));
  const has = (patent: number, field: number): boolean => fieldLengths[TEXT_FIELDS.length * patent + field] > 0;
  return Float64Array.from(counted, (_, patent) => {
    const read = sum(usualLengths.map((length, field) => (major[field] > 0 && !has(patent, field) ? 0 : length)));
    return read / (sum(usualLengths) || 1);
  });
}

/** Takes from each value the median of the contemporaries that have the same coverage, so that to lack a field is no loss. */
export function centreAmongEquals(measured: Measured, coverage: Float64Array, values: Float64Array): Float64Array {
  const centred = new Float64Array(values.length);
  for (const [share, equals] of groupBy(countedOf(measured), (patent) => coverage[patent])) {
    for (const { from, to, peers } of cohortsOf(measured.texts.years, equals)) {
      const sorted = Float64Array.from(peers, (peer) => values[peer]).sort();
      const median = (sorted[(peers.length - 1) >> 1] + sorted[peers.length >> 1]) / 2;
      for (let patent = from; patent < to; patent++) {
        if (coverage[patent] === share) centred[patent] = values[patent] - median;
      }
    }
  }
  return centred;
}
