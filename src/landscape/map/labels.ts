/** Places names on a map so that none overlaps another. All is in pixels, and it is quick enough for every frame. */
import { distance, type Place } from './places.js';

export interface Size {
  width: number;
  height: number;
}

/** A rectangle, by its centre. */
export interface Box extends Place, Size {}

/** A label's size, at the place that it names. */
export interface Wish extends Box {
  /** How far from that place the label still lies on what it names. Default: 0. */
  radius?: number;
}

export interface PlacedLabel extends Box {
  /** If the label lies off what it names, the point of its edge where a line to there starts. */
  leader?: Place;
}

export interface Room extends Size {
  /** How far a label's edge may be from the place that it names. Default: 60. */
  reach?: number;
  /** Parts that are not free. */
  taken?: readonly Box[];
  /** A further cost of a label's box, as a distance, such as for the points that it would hide. */
  costOf?: (box: Box, wish: number) => number;
}

const GAP = 3;
const RING_STEP = 6;
const DIRECTIONS = Array.from({ length: 16 }, (_, at) => [Math.sin((at * Math.PI) / 8), Math.cos((at * Math.PI) / 8)]);
/** The costs of covering the place that a later label names, and of needing a line. */
const COSTS = { covering: 40, leader: 12 };

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;

const dotAt = ({ x, y }: Place): Box => ({ x, y, width: 0, height: 0 });

/** Small boxes along a line. */
function trail(from: Place, to: Place): Box[] {
  const length = Math.ceil(distance(from, to) / RING_STEP) + 1;
  return Array.from({ length }, (_, at) =>
    dotAt({ x: to.x + ((from.x - to.x) * at) / length, y: to.y + ((from.y - to.y) * at) / length }),
  );
}

function labelAt(wish: Wish, x: number, y: number): PlacedLabel {
  const { width, height, radius = 0 } = wish;
  const [across, down] = [wish.x - x, wish.y - y];
  const gap = Math.hypot(Math.max(0, Math.abs(across) - width / 2), Math.max(0, Math.abs(down) - height / 2));
  if (gap <= Math.max(radius, RING_STEP)) return { x, y, width, height };
  const inside = Math.min(width / Math.abs(2 * across), height / Math.abs(2 * down));
  return { x, y, width, height, leader: { x: x + inside * across, y: y + inside * down } };
}

function bestPlace(wishes: readonly Wish[], at: number, taken: Box[], room: Room): PlacedLabel | null {
  const wish = wishes[at];
  const { reach = 60, costOf } = room;
  const widest = { ...wish, width: 3 * wish.width + 2 * reach, height: 3 * wish.height + 2 * reach };
  const near = taken.filter((box) => overlap(box, widest));
  const later = wishes
    .slice(at + 1)
    .map(dotAt)
    .filter((dot) => overlap(dot, widest));
  let best: PlacedLabel | null = null;
  for (let ring = 0, least = Infinity; ring < Math.min(least, reach + wish.height / 2); ring += RING_STEP) {
    for (const [across, down] of ring === 0 ? [[0, 0]] : DIRECTIONS) {
      // A wide label has further to go sideways before it is clear of a place.
      const sideways = ring + Math.min(ring, Math.max(0, wish.width - wish.height) / 2);
      const label = labelAt(wish, wish.x + across * sideways, wish.y + down * ring);
      const fits =
        2 * Math.min(label.x, room.width - label.x) >= label.width &&
        2 * Math.min(label.y, room.height - label.y) >= label.height;
      if (!fits || near.some((box) => overlap(box, label))) continue;
      if (label.leader && trail(label.leader, wish).some((dot) => near.some((box) => box.width && overlap(box, dot))))
        continue;
      const covered = later.filter((dot) => overlap(dot, label)).length;
      const cost = ring + COSTS.covering * covered + (label.leader ? COSTS.leader : 0) + (costOf?.(label, at) ?? 0);
      if (cost < least) [best, least] = [label, cost];
    }
  }
  return best;
}

/** A place inside the room for each label, or null where there is none. Earlier labels choose first. */
export function placeLabels(wishes: readonly Wish[], room: Room): (PlacedLabel | null)[] {
  const taken = [...(room.taken ?? [])];
  return wishes.map((wish, at) => {
    const label = bestPlace(wishes, at, taken, room);
    if (label) taken.push(label, ...(label.leader ? trail(label.leader, wish) : []));
    return label;
  });
}
