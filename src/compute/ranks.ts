import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';

/** Ranks from 1 for the smallest. Equal values share the mean of their ranks; NaN has rank NaN and is not counted. */
export function averageRanks(values: ArrayLike<number>): Float64Array {
  const order = indices(values.length)
    .filter((at) => !Number.isNaN(values[at]))
    .sort((a, b) => values[a] - values[b] || 0);
  const ranks = new Float64Array(values.length).fill(NaN);
  for (let from = 0, to = 0; from < order.length; from = to) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++;
    for (let tied = from; tied < to; tied++) ranks[order[tied]] = (from + to + 1) / 2;
  }
  return ranks;
}

/** Each value's percentile within its group, (average rank − ½) / n, so a group's only value is at 0.5. */
export function percentilesWithin(values: ArrayLike<number>, groups: ArrayLike<unknown>): Float64Array {
  const percentiles = new Float64Array(values.length).fill(NaN);
  const known = indices(values.length).filter((at) => !Number.isNaN(values[at]));
  for (const members of groupBy(known, (at) => groups[at]).values()) {
    averageRanks(members.map((at) => values[at])).forEach((rank, member) => {
      percentiles[members[member]] = (rank - 0.5) / members.length;
    });
  }
  return percentiles;
}
