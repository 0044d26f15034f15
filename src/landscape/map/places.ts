/** Where things lie on a map. Like the palette, the labels and the glow, it needs no Node and runs in a page too. */

export interface Place {
  x: number;
  y: number;
}

/** A round part of the map. */
export interface Patch extends Place {
  radius: number;
}

const TRIED = 40;
const SAMPLED = 300;
/** The densest part is the smallest circle that holds this share of the points. */
const CORE_SHARE = 0.4;
/** Points lie in pieces if their own densest part has under this share of their radius. Spread evenly, it has 0.6. */
const IN_PIECES = 0.45;
/** Fewer points are too few to tell. */
const FEWEST = 10;

export const distance = (a: Place, b: Place): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function spacedSample<Item>(items: readonly Item[], most: number): Item[] {
  const length = Math.min(most, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)]);
}

function tightestCircle(sample: readonly Place[]): { patch: Patch; core: Place[] } {
  const distances = new Float64Array(sample.length);
  let best = { ...sample[0], radius: Infinity };
  for (const tried of spacedSample(sample, TRIED)) {
    sample.forEach((point, at) => (distances[at] = distance(point, tried)));
    const radius = distances.sort()[Math.floor(CORE_SHARE * sample.length)];
    if (radius < best.radius) best = { ...tried, radius };
  }
  const core = sample.filter((point) => distance(point, best) <= best.radius);
  const mean = (axis: keyof Place): number => core.reduce((total, point) => total + point[axis], 0) / core.length;
  return { patch: { x: mean('x'), y: mean('y'), radius: best.radius }, core };
}

/** The densest part of one or more points. Unlike their mean, it keeps out of the gaps between pieces. */
export function densestPart(points: readonly Place[]): Patch {
  const { patch, core } = tightestCircle(spacedSample(points, SAMPLED));
  const isInPieces = core.length >= FEWEST && tightestCircle(core).patch.radius < IN_PIECES * patch.radius;
  return isInPieces ? densestPart(core) : patch;
}
