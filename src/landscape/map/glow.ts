/** A soft wash of colour under a map's points, deeper where they are dense. */
import type { Size } from './labels.js';
import type { Rgb } from './palette.js';
import type { Place } from './places.js';

/** Three passes of a box come close to a Gaussian. */
const PASSES = 3;
/** The opacity that the densest parts approach. */
const DEEPEST = 0.36;

/** Blurs `length` cells that lie `stride` apart, in place. */
function blurLine(cells: Float32Array, from: number, stride: number, length: number, reach: number): void {
  const sums = new Float64Array(length + 1);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let at = 0; at < length; at++) sums[at + 1] = sums[at] + cells[from + at * stride];
    for (let at = 0; at < length; at++) {
      const inBox = sums[Math.min(length, at + reach + 1)] - sums[Math.max(0, at - reach)];
      cells[from + at * stride] = inBox / (2 * reach + 1);
    }
  }
}

/** The points' weights on a grid, row by row, blurred over about `reach` cells. The points are in cells. */
export function densityOf(
  points: readonly Place[],
  { width, height }: Size,
  reach: number,
  weightOf: (point: number) => number = () => 1,
): Float32Array {
  const cells = new Float32Array(width * height);
  points.forEach(({ x, y }, point) => {
    if (x >= 0 && x < width && y >= 0 && y < height) cells[Math.floor(y) * width + Math.floor(x)] += weightOf(point);
  });
  for (let row = 0; row < height; row++) blurLine(cells, row * width, 1, width, reach);
  for (let column = 0; column < width; column++) blurLine(cells, column, width, height, reach);
  return cells;
}

/** The glow's pixels, as red, green, blue and opacity, for points that are given in its pixels. */
export function glowOf(points: readonly Place[], colorOf: (point: number) => Rgb, size: Size): Uint8ClampedArray {
  // The fewer the points, the wider they must be blurred to run together.
  const reach = Math.max(1, Math.round(size.width * Math.min(0.025, 0.085 / points.length ** 0.23)));
  const density = densityOf(points, size, reach);
  const colors = points.map((_, point) => colorOf(point));
  const channels = [0, 1, 2].map((channel) => densityOf(points, size, reach, (point) => colors[point][channel]));
  const usual = density.reduce((total, value) => total + value * value, 0) / points.length;
  const pixels = new Uint8ClampedArray(4 * density.length);
  density.forEach((value, cell) => {
    pixels[4 * cell + 3] = 255 * DEEPEST * (1 - Math.exp(-value / usual));
    if (pixels[4 * cell + 3] > 0)
      channels.forEach((sums, channel) => (pixels[4 * cell + channel] = sums[cell] / value));
  });
  return pixels;
}
