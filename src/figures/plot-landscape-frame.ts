import type { Size } from '../landscape/map/labels.js';
import type { Place } from '../landscape/map/places.js';

/** The map's rectangle in pixels, counted from the top left. Both axes have one scale. */
export interface Frame extends Size {
  /** Its top left and its bottom right on the map. */
  corners: [Place, Place];
  toPixels(place: Place): Place;
  toMap(pixels: Place): Place;
}

/** The share of each side that very many points may fill. */
const FILLED = 0.95;
/** Bounds to the height, as a share of the width. */
const [FLATTEST, TALLEST] = [0.55, 0.9];

function extentOf(points: readonly Place[], axis: keyof Place): { middle: number; length: number } {
  const least = points.reduce((value, point) => Math.min(value, point[axis]), Infinity);
  const most = points.reduce((value, point) => Math.max(value, point[axis]), -Infinity);
  return { middle: (least + most) / 2, length: most - least };
}

/** A frame that holds all the points. Without a height, it takes their shape. */
export function frameAround(points: readonly Place[], width: number, givenHeight?: number): Frame {
  const [across, down] = [extentOf(points, 'x'), extentOf(points, 'y')];
  const shape = Math.max(FLATTEST, Math.min(TALLEST, down.length / across.length || 0));
  const height = givenHeight ?? Math.round(width * shape);
  // The fewer the points, the wider their glow.
  const filled = FILLED - 2 / Math.sqrt(points.length + 20);
  const unit = (Math.max(across.length / width, down.length / height) || 1 / width) / filled;
  const toMap = ({ x, y }: Place): Place => ({
    x: across.middle + (x - width / 2) * unit,
    y: down.middle - (y - height / 2) * unit,
  });
  return {
    width,
    height,
    corners: [toMap({ x: 0, y: 0 }), toMap({ x: width, y: height })],
    toPixels: ({ x, y }) => ({ x: width / 2 + (x - across.middle) / unit, y: height / 2 - (y - down.middle) / unit }),
    toMap,
  };
}
