import type { NumberArray } from './arrays.js';

/** The array itself if it has room for `length` values, otherwise a larger copy. */
export function withRoom<Values extends NumberArray>(values: Values, length: number): Values {
  if (length <= values.length) return values;
  const Type = values.constructor as new (length: number) => Values;
  const larger = new Type(Math.max(length, 2 * values.length));
  larger.set(values);
  return larger;
}
