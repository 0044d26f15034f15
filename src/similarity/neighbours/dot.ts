import type { Vectors } from './vectors.js';

/** The dot product of one vector with a weight for every term. */
export function dot({ starts, terms, weights }: Vectors, vector: number, dense: Float64Array): number {
  let sum = 0;
  for (let at = starts[vector], end = starts[vector + 1]; at < end; at++) sum += weights[at] * dense[terms[at]];
  return sum;
}

/** Adds `times` × one vector to a weight for every term. */
export function addTo({ starts, terms, weights }: Vectors, vector: number, dense: Float64Array, times = 1): void {
  for (let at = starts[vector], end = starts[vector + 1]; at < end; at++) dense[terms[at]] += times * weights[at];
}

/** The dot product of two dense vectors, each from a list of vectors of one size. */
export function denseDot(ones: Float32Array, one: number, others: Float32Array, other: number, size: number): number {
  const first = size * one;
  const offset = size * (other - one);
  // Two sums, so that neither addition waits for the other.
  let even = size % 2 === 1 ? ones[first] * others[first + offset] : 0;
  let odd = 0;
  for (let at = first + (size % 2), end = first + size; at < end; at += 2) {
    even += ones[at] * others[at + offset];
    odd += ones[at + 1] * others[at + 1 + offset];
  }
  return even + odd;
}
