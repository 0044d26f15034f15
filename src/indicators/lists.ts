import { sharedArray } from '../compute/arrays.js';

/** Lists of numbers, end to end: list `at` has the items from `starts[at]` up to `starts[at + 1]`. */
export interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

/** Where the list of each key, from 0 up to `range`, starts if it has an item for each use of the key. */
export function startsOf(keys: Int32Array, range: number): Int32Array {
  const starts = sharedArray(Int32Array, range + 1);
  for (let at = 0; at < keys.length; at++) starts[keys[at] + 1]++;
  for (let key = 0; key < range; key++) starts[key + 1] += starts[key];
  return starts;
}

/** For each key from 0 up to `range`, the positions that have it, ascending. */
export function positionsByKey(keys: Int32Array, range: number): Lists {
  const starts = startsOf(keys, range);
  const next = starts.slice();
  const items = sharedArray(Int32Array, keys.length);
  for (let at = 0; at < keys.length; at++) items[next[keys[at]]++] = at;
  return { starts, items };
}

export const lengthOf = ({ starts }: Lists, list: number): number => starts[list + 1] - starts[list];
