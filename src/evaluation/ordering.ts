/** Patents from the highest value to the lowest. Sorted once, it serves every resample. */
export interface Ordering {
  order: Int32Array;
  /** Where in `order` each run of equal values ends. */
  ends: Int32Array;
}

export function orderingOf(values: ArrayLike<number>): Ordering {
  const order: number[] = [];
  for (let at = 0; at < values.length; at++) order.push(at);
  order.sort((a, b) => (values[a] < values[b] ? 1 : values[a] > values[b] ? -1 : 0));
  const ends: number[] = [];
  for (let end = 1; end <= order.length; end++) {
    if (end === order.length || values[order[end]] !== values[order[end - 1]]) ends.push(end);
  }
  return { order: new Int32Array(order), ends: new Int32Array(ends) };
}

/** The values of some of the patents. */
export function pick(values: Float64Array, members: number[]): Float64Array {
  const picked = new Float64Array(members.length);
  for (let at = 0; at < members.length; at++) picked[at] = values[members[at]];
  return picked;
}
