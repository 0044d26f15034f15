import { indices } from '../tables/group.js';

/** Patents from the highest value to the lowest. Sorted once, it serves every resample. */
export interface Ordering {
  order: Int32Array;
  /** Where in `order` each run of equal values ends. */
  ends: Int32Array;
}

export function orderingOf(values: ArrayLike<number>): Ordering {
  const order = indices(values.length).sort((a, b) => values[b] - values[a] || 0);
  const ends = order.flatMap((patent, at) => (values[patent] === values[order[at + 1]] ? [] : at + 1));
  return { order: Int32Array.from(order), ends: Int32Array.from(ends) };
}
