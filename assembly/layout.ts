// The steps of a t-SNE layout: links pull their ends together, and all points push each other apart.
import { repel } from './shared/repulsion';
import { laneSum } from './shared/vectors';

export { plant, repel, sortPoints, treeBytes } from './shared/repulsion';

/** A link that is shorter than this slackens, so that close texts lie side by side and not on one spot. */
const SLACK: f32 = 1.5;
/** The stiffness of a spring from the origin, shared among all points, which keeps islands near. */
const GRAVITY: f32 = 0.4;
/** With less, a point whose links are all long would be flung out of the map. */
const LEAST_STIFFNESS: f32 = 0.07;

function subtractAt(address: usize, amount: v128): void {
  v128.store(address, f32x4.sub(v128.load(address), amount));
}

/** Adds the links' pull to each point's force, and their stiffness to its third float. `degree` is a multiple of 4. */
function attract(count: usize, points: usize, forces: usize, degree: usize, ends: usize, weights: usize): void {
  const one = f32x4.splat(1);
  for (let point: usize = 0; point < count; point++) {
    const own = v128.load64_splat(points + 8 * point);
    let total = f32x4.splat(0);
    let stiffness = f32x4.splat(0);
    for (const last = ends + 4 * degree; ends < last; ends += 16, weights += 16) {
      const a = <usize>load<u32>(ends, 0);
      const b = <usize>load<u32>(ends, 4);
      const c = <usize>load<u32>(ends, 8);
      const d = <usize>load<u32>(ends, 12);
      const toAB = f32x4.sub(v128.load64_lane(points + 8 * b, v128.load64_zero(points + 8 * a), 1), own);
      const toCD = f32x4.sub(v128.load64_lane(points + 8 * d, v128.load64_zero(points + 8 * c), 1), own);
      const dx = f32x4.shuffle(toAB, toCD, 0, 2, 4, 6);
      const dy = f32x4.shuffle(toAB, toCD, 1, 3, 5, 7);
      const squared = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
      const firmness = f32x4.div(v128.load(weights), f32x4.add(one, squared));
      const pull = f32x4.mul(firmness, f32x4.pmin(one, f32x4.mul(squared, f32x4.splat(1 / (SLACK * SLACK)))));
      const pullAB = f32x4.mul(toAB, f32x4.shuffle(pull, pull, 0, 0, 1, 1));
      const pullCD = f32x4.mul(toCD, f32x4.shuffle(pull, pull, 2, 2, 3, 3));
      const less = f32x4.neg(firmness);
      subtractAt(forces + 16 * a, f32x4.shuffle(pullAB, less, 0, 1, 4, 4));
      subtractAt(forces + 16 * b, f32x4.shuffle(pullAB, less, 2, 3, 5, 5));
      subtractAt(forces + 16 * c, f32x4.shuffle(pullCD, less, 0, 1, 6, 6));
      subtractAt(forces + 16 * d, f32x4.shuffle(pullCD, less, 2, 3, 7, 7));
      total = f32x4.add(total, f32x4.add(pullAB, pullCD));
      stiffness = f32x4.add(stiffness, firmness);
    }
    total = f32x4.add(total, f32x4.shuffle(total, total, 2, 3, 0, 1));
    subtractAt(forces + 16 * point, f32x4.neg(f32x4.shuffle(total, laneSum(stiffness), 0, 1, 4, 4)));
  }
}

/**
 * Moves every point once, by its force over the stiffness of its links, so that no rate of learning has to suit both
 * tight and loose points.
 */
export function step(
  count: usize,
  points: usize,
  speeds: usize,
  forces: usize,
  degree: usize,
  ends: usize,
  weights: usize,
  repulsion: f32,
  momentum: f32,
): void {
  repel(forces, repulsion);
  attract(count, points, forces, degree, ends, weights);
  const inward = f32x4.splat(GRAVITY / <f32>(count + 10));
  const least = f32x4.add(inward, f32x4.splat(LEAST_STIFFNESS));
  for (let point: usize = 0; point < count; point++) {
    const place = v128.load64_zero(points + 8 * point);
    const force = f32x4.sub(v128.load64_zero(forces + 16 * point), f32x4.mul(inward, place));
    const move = f32x4.div(force, f32x4.add(v128.load32_splat(forces + 16 * point, 8), least));
    const speed = f32x4.add(f32x4.mul(v128.load64_zero(speeds + 8 * point), f32x4.splat(momentum)), move);
    v128.store64_lane(speeds + 8 * point, speed, 0);
    v128.store64_lane(points + 8 * point, f32x4.add(place, speed), 0);
  }
}
