/** Writes numbers as ASCII without making strings, which is most of the cost of a large numeric CSV. */

const ZERO = 48;
const POINT = 46;
const MINUS = 45;
const LETTER_E = 101;
const LEAST_POWER = -46;
const POWERS = Float64Array.from({ length: 102 }, (_, at) => Number(`1e${at + LEAST_POWER}`));
const tenTo = (power: number): number => POWERS[power - LEAST_POWER];

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

/** The most bytes that a number takes. */
export const NUMBER_BYTES = 32;

/** Writes any number as JavaScript spells it and gives the position after it. */
export function putNumber(bytes: Uint8Array, at: number, value: number): number {
  if ((value | 0) === value && value >= 0) return putDigits(bytes, at, value, countDigits(value));
  const text = String(value);
  for (let index = 0; index < text.length; index++) bytes[at++] = text.charCodeAt(index);
  return at;
}

/** Writes a single-precision number with no more digits than it takes to read it back: 0.1, not 0.10000000149. */
export function putFloat32(bytes: Uint8Array, at: number, value: number): number {
  if (value === Math.floor(value)) return putNumber(bytes, at, value);
  if (value < 0) bytes[at++] = MINUS;
  const size = (single[0] = Math.abs(value));
  let exponent = Math.floor(((singleBits[0] >>> 23) - 127) * Math.LOG10E * Math.LN2);
  while (size < tenTo(exponent)) exponent--;
  if (size >= tenTo(exponent + 1)) exponent++;

  let places = 5 - exponent;
  let digits: number;
  do digits = Math.round(size * tenTo(++places));
  while (Math.fround(digits / tenTo(places)) !== size);
  digits |= 0;
  for (; digits % 10 === 0; places--) digits = (digits / 10) | 0;

  const count = countDigits(digits);
  const scientific = places - count >= 6;
  const width = scientific ? count : Math.max(count, places + 1);
  const whole = scientific ? 1 : width - places;
  let end = putDigits(bytes, at + 1, digits, width);
  for (let index = 0; index < whole; index++) bytes[at + index] = bytes[at + index + 1];
  if (whole < width) bytes[at + whole] = POINT;
  else end--;
  if (!scientific) return end;
  bytes[end++] = LETTER_E;
  bytes[end++] = MINUS;
  return putNumber(bytes, end, places - count + 1);
}

function countDigits(whole: number): number {
  let count = 1;
  while (whole >= tenTo(count)) count++;
  return count;
}

function putDigits(bytes: Uint8Array, at: number, whole: number, width: number): number {
  for (let index = at + width - 1, rest = whole | 0; index >= at; index--) {
    const tenth = (rest / 10) | 0;
    bytes[index] = ZERO + rest - 10 * tenth;
    rest = tenth;
  }
  return at + width;
}

const scratch = Buffer.alloc(NUMBER_BYTES);

/** A cell's value, with a single-precision number as the decimal that `putFloat32` writes. */
export function valueAt(column: ArrayLike<unknown>, row: number): unknown {
  if (!(column instanceof Float32Array) || Number.isNaN(column[row])) return column[row];
  return Number(scratch.toString('latin1', 0, putFloat32(scratch, 0, column[row])));
}
