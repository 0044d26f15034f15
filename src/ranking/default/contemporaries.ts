/** Sets a patent's measures against those of its contemporaries. */
import { groupBy } from '../../collections/group-by.js';
import { indices } from '../../collections/indices.js';
import { capped, cohortsOf, LEAST_SPREAD } from '../cohorts.js';
import { yearSpans } from '../../similarity/dated-texts.js';
import { spanOf } from '../../similarity/calendar.js';
import type { Measured } from './measures.js';

/** A score counts in full if the domain has this many years from the patent's on, and this share of its inventions. */
const YEARS_TO_JUDGE = 5;
const SHARE_TO_JUDGE = 2 / 3;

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
 * small year borrows from others, the trend across them is taken out, or the oldest patents would always lead. A
 * standard deviation under `leastUnit` counts as that much.
 */
export function standardiser(measured: Measured): (values: Float64Array, leastUnit?: number) => Float64Array {
  const { years } = measured.texts;
  const inventions = countedOf(measured);
  const earliness = earlinessOf(years, inventions);
  const cohorts = cohortsOf(years, inventions);

  return (values, leastUnit = 0) => {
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
        standard[patent] = capped(excessOf(patent) / Math.max(spread, leastUnit));
      }
    }
    return standard;
  };
}

/**
 * Takes from each value the median of the contemporaries with as much text: the same major fields, and overlong or not.
 * So to lack a field is no loss, and a giant text no gain.
 */
export function centreAmongEquals(measured: Measured, values: Float64Array): Float64Array {
  const { texts, coverage, isOverlong } = measured;
  const amountOf = (patent: number): number => coverage[patent] + 2 * isOverlong[patent];
  const centred = new Float64Array(values.length);
  for (const [amount, equals] of groupBy(countedOf(measured), amountOf)) {
    for (const { from, to, peers } of cohortsOf(texts.years, equals)) {
      const sorted = Float64Array.from(peers, (peer) => values[peer]).sort();
      const median = (sorted[(peers.length - 1) >> 1] + sorted[peers.length >> 1]) / 2;
      for (let patent = from; patent < to; patent++) {
        if (amountOf(patent) === amount) centred[patent] = values[patent] - median;
      }
    }
  }
  return centred;
}

/** For each patent, from 0 to 1, whether enough years and inventions came after its year to judge it by. */
export function hindsightOf(measured: Measured): Float64Array {
  const { years } = measured.texts;
  const { last } = spanOf(measured);
  return earlinessOf(years, countedOf(measured)).map((earliness, patent) => {
    const laterShare = 1 / (1 + Math.exp(-earliness));
    const yearsLeft = Math.max(last - years[patent], 0) + 1;
    return Math.min(yearsLeft / YEARS_TO_JUDGE, Math.sqrt(laterShare / SHARE_TO_JUDGE), 1);
  });
}
