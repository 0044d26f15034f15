/** Writes numbers as ASCII without making strings, which is most of the cost of a large numeric CSV. */

const ZERO = 48;
const POINT = 46;
const MINUS = 45;
/** "e-", "0.00" and "0000", as bytes. */
const E_MINUS = 0x2d65;
const ZERO_POINT = 0x30302e30;
const ZEROS = 0x30303030;
const LEAST_POWER = -46;
const POWERS = Float64Array.from({ length: 102 }, (_, at) => Number(`1e${at + LEAST_POWER}`));
const tenTo = (power: number): number => POWERS[power - LEAST_POWER];

/** The four digits of each number below 10,000, as four bytes. */
const FOUR_DIGITS = new Int32Array(10_000);
for (let number = 1; number < FOUR_DIGITS.length; number++) {
  FOUR_DIGITS[number] = (FOUR_DIGITS[(number / 10) | 0] >>> 8) | ((number % 10) << 24);
}

/** For each binary exponent, a little under half the distance between two single-precision numbers. */
const HALF_STEPS = Float64Array.from({ length: 256 }, (_, binary) => 0.999999 * 2 ** (Math.max(binary, 1) - 151));

const single = new Float32Array(1);
const singleBits = new Int32Array(single.buffer);

/** The most bytes that writing a number touches. */
export const NUMBER_BYTES = 32;

/** Writes any number as JavaScript spells it and gives the position after it. */
export function putNumber(view: DataView, at: number, value: number): number {
  if ((value | 0) === value && value >= 0) return putWhole(view, at, value);
  const text = String(value);
  for (let index = 0; index < text.length; index++) view.setUint8(at++, text.charCodeAt(index));
  return at;
}

function putWhole(view: DataView, at: number, whole: number): number {
  let count = 1;
  while (whole >= tenTo(count)) count++;
  for (let index = at + count - 1, rest = whole | 0; index >= at; index--) {
    const tenth = (rest / 10) | 0;
    view.setUint8(index, ZERO + rest - 10 * tenth);
    rest = tenth;
  }
  return at + count;
}

/** Writes a single-precision number with no more digits than it takes to read it back: 0.1, not 0.10000000149. */
export function putFloat32(view: DataView, at: number, value: number): number {
  if (value === Math.floor(value)) return putNumber(view, at, value);
  if (value < 0) view.setUint8(at++, MINUS);
  const size = (single[0] = Math.abs(value));
  const binary = singleBits[0] >> 23;
  let exponent = (((binary - 127) * 1233) >> 12) + 1; // × log₁₀ 2
  exponent -= +(size < tenTo(exponent));
  while (size < tenTo(exponent)) exponent--;

  // Nine digits always read back. Eight or seven do if they are nearer to this number than to its neighbours, of
  // which the lower is twice as close at a power of two. Choosing by arithmetic spares unpredictable branches.
  const scale = tenTo(8 - exponent);
  const scaled = size * scale;
  const reach = HALF_STEPS[binary - +(singleBits[0] << 9 === 0)] * scale;
  const eight = 10 * ((0.1 * scaled + 0.5) | 0);
  const seven = 100 * ((0.01 * scaled + 0.5) | 0);
  let digits = (scaled + 0.5) | 0;
  digits += (eight - digits) & -+(Math.abs(eight - scaled) < reach);
  digits += (seven - digits) & -+(Math.abs(seven - scaled) < reach);
  const isCarried = digits === 1e9;
  return putDecimal(view, at, isCarried ? 1e8 : digits, exponent + +isCarried);
}

/** Writes nine digits, of which the first stands for 10 to the `exponent`, without the zeros at their end. */
function putDecimal(view: DataView, at: number, digits: number, exponent: number): number {
  const upper = (digits / 10_000) | 0;
  const first = (upper / 10_000) | 0;
  const middle = FOUR_DIGITS[upper - 10_000 * first];
  const last = FOUR_DIGITS[digits - 10_000 * upper];
  const count = last === 0 ? 5 - (Math.clz32(middle) >> 3) : 9 - (Math.clz32(last) >> 3);
  const start = exponent < 0 && exponent > -7 ? at + 1 - exponent : at + 1;
  view.setInt32(at, ZERO_POINT, true);
  view.setInt32(at + 4, ZEROS, true);
  view.setUint8(start, ZERO + first);
  view.setInt32(start + 1, middle | ZEROS, true);
  view.setInt32(start + 5, last | ZEROS, true);
  if (exponent >= 0) return movePoint(view, at, count, exponent + 1);
  if (exponent > -7) return start + count;

  view.setUint16(at, ZERO + first + (POINT << 8), true);
  const end = count > 1 ? start + count : start;
  const isShort = +(exponent > -10);
  const power = (FOUR_DIGITS[-exponent] | ZEROS) >> (16 + 8 * isShort);
  view.setInt32(end, E_MINUS + (power << 16), true);
  return end + 4 - isShort;
}

/** Of `count` digits that stand after `at`, puts the first `whole` before a point. */
function movePoint(view: DataView, at: number, count: number, whole: number): number {
  for (let index = at; index < at + whole; index++) view.setUint8(index, view.getUint8(index + 1));
  view.setUint8(at + whole, POINT);
  return count > whole ? at + 1 + count : at + whole;
}

const scratch = Buffer.alloc(NUMBER_BYTES);
const scratchView = new DataView(scratch.buffer, scratch.byteOffset, NUMBER_BYTES);

/** A cell's value, with a single-precision number as the decimal that `putFloat32` writes. */
export function valueAt(column: ArrayLike<unknown>, row: number): unknown {
  if (!(column instanceof Float32Array) || Number.isNaN(column[row])) return column[row];
  return Number(scratch.toString('latin1', 0, putFloat32(scratchView, 0, column[row])));
}
