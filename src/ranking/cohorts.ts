import { yearSpans } from '../similarity/dated-texts.js';

/** A year with fewer peers borrows from the years around it. */
export const FEWEST_PEERS = 30;

/** The patents of one year, from `from` up to `to`, and the contemporaries that they are measured against. */
export interface Cohort {
  from: number;
  to: number;
  peers: number[];
}

/** Each year's cohort. `years` ascend, and so do `candidates`, the patents that may serve as peers. */
export function cohortsOf(years: Int32Array, candidates: number[]): Cohort[] {
  const candidateSpans = yearSpans(Int32Array.from(candidates, (patent) => years[patent]));
  return yearSpans(years).map(({ year, from, to }) => {
    for (let reach = 0; ; reach++) {
      const near = candidateSpans.filter((span) => Math.abs(span.year - year) <= reach);
      const peers = near.length > 0 ? candidates.slice(near[0].from, near[near.length - 1].to) : [];
      if (peers.length >= Math.min(FEWEST_PEERS, candidates.length)) return { from, to, peers };
    }
  });
}

/** A spread among peers below this is rounding error. */
export const LEAST_SPREAD = 1e-6;
const FURTHEST = 3;

/** Standard deviations from a patent's peers, capped so that no one measure can carry it far. */
export const capped = (deviations: number): number => Math.max(-FURTHEST, Math.min(deviations, FURTHEST));
