// The repulsion of t-SNE among all points of a plane, in linear time. The points are kept in a k-d tree. Two cells
// that are far apart push each other as wholes, to first order, and near leaves push each other point by point.
import { laneSum } from './vectors';

const LEAF: usize = 16;
/** A leaf's block has a row each of x, y and the two parts of the force. */
const ROW: usize = 4 * LEAF;
const BLOCK: usize = 4 * ROW;
/** Cells count as far apart where their spreads, squared and summed, are under this share of the squared distance. */
const FAR: f32 = 0.08;
/** Where the empty places of the last leaf lie. */
const AWAY: f32 = 1e7;

@unmanaged
class Cell {
  x: f32;
  y: f32;
  mass: f32;
  /** The mean squared distance of its points from its centre. */
  spread: f32;
  /** The force at the centre, and its derivatives. */
  forceX: f32;
  forceY: f32;
  slopeXX: f32;
  slopeXY: f32;
  slopeYY: f32;
  /** The address of a leaf's block, or 0. */
  block: usize;
}

let count: usize, points: usize, order: usize, blocks: usize, cells: usize;
let closeness: f64;

/** The bytes that `plant` needs. */
export function treeBytes(size: usize): usize {
  return (size / LEAF + 1) * (16 * LEAF + BLOCK + 4 * offsetof<Cell>());
}

/** Starts a tree of `size` points, each an x and a y. */
export function plant(size: usize, pointsAt: usize, scratch: usize): void {
  const leaves = size / LEAF + 1;
  count = size;
  points = pointsAt;
  order = scratch;
  blocks = order + leaves * 16 * LEAF;
  cells = blocks + leaves * BLOCK;
  for (let at: usize = 0; at < count; at++) store<u32>(order + 16 * at, at, 8);
}

function cellAt(cell: usize): Cell {
  return changetype<Cell>(cells + cell * offsetof<Cell>());
}

function pointAt(place: usize): usize {
  return <usize>load<u32>(order + 16 * place, 8);
}

function middleOf(from: usize, to: usize): usize {
  return from + ((to - from + LEAF - 1) / LEAF / 2) * LEAF;
}

/** Hoare's selection among the entries of `order` at the addresses from `low` to `high`. */
function select(low: usize, high: usize, wanted: usize, axis: usize): void {
  while (low < high) {
    const pivot = load<f32>(wanted + axis);
    let left = low;
    let right = high;
    while (left <= right) {
      while (load<f32>(left + axis) < pivot) left += 16;
      while (load<f32>(right + axis) > pivot) right -= 16;
      if (left > right) break;
      const entry = v128.load(left);
      v128.store(left, v128.load(right));
      v128.store(right, entry);
      left += 16;
      right -= 16;
    }
    if (right < wanted) low = left;
    if (wanted < left) high = right;
  }
}

function split(from: usize, to: usize): void {
  if (to - from <= LEAF) return;
  let least = v128.load64_zero(order + 16 * from);
  let most = least;
  for (let at = from; at < to; at += 1 + (to - from) / 64) {
    least = f32x4.pmin(least, v128.load64_zero(order + 16 * at));
    most = f32x4.pmax(most, v128.load64_zero(order + 16 * at));
  }
  const extent = f32x4.sub(most, least);
  const axis: usize = f32x4.extract_lane(extent, 0) < f32x4.extract_lane(extent, 1) ? 4 : 0;
  const middle = middleOf(from, to);
  select(order + 16 * from, order + 16 * (to - 1), order + 16 * middle, axis);
  split(from, middle);
  split(middle, to);
}

/** Deals the points to the leaves anew. A tree whose points have moved since is still right, but slower. */
export function sortPoints(): void {
  for (let at: usize = 0; at < count; at++) store<u64>(order + 16 * at, load<u64>(points + 8 * pointAt(at)));
  split(0, count);
}

function measureLeaf(cell: Cell, from: usize, to: usize): void {
  const block = (cell.block = blocks + (from / LEAF) * BLOCK);
  const mass = <f32>(to - from);
  let x: f32 = 0;
  let y: f32 = 0;
  let squares: f32 = 0;
  for (let at: usize = 0; at < to - from; at++) {
    const point = points + 8 * pointAt(from + at);
    store<f32>(block + 4 * at, load<f32>(point));
    store<f32>(block + 4 * at, load<f32>(point, 4), ROW);
    x += load<f32>(point);
    y += load<f32>(point, 4);
  }
  x /= mass;
  y /= mass;
  for (let at: usize = 0; at < to - from; at++) {
    const dx = load<f32>(block + 4 * at) - x;
    const dy = load<f32>(block + 4 * at, ROW) - y;
    squares += dx * dx + dy * dy;
  }
  for (let at = to - from; at < LEAF; at++) {
    store<f32>(block + 4 * at, AWAY * <f32>at);
    store<f32>(block + 4 * at, 0, ROW);
  }
  for (let at: usize = 2 * ROW; at < BLOCK; at += 16) v128.store(block + at, f32x4.splat(0));
  cell.x = x;
  cell.y = y;
  cell.mass = mass;
  cell.spread = squares / mass;
}

/** Sets the centres and spreads of a cell and all in it, and clears their forces. Cell c holds 2c and 2c + 1. */
function measure(at: usize, from: usize, to: usize): Cell {
  const cell = cellAt(at);
  cell.forceX = cell.forceY = cell.slopeXX = cell.slopeXY = cell.slopeYY = 0;
  if (to - from <= LEAF) {
    measureLeaf(cell, from, to);
    return cell;
  }
  const a = measure(2 * at, from, middleOf(from, to));
  const b = measure(2 * at + 1, middleOf(from, to), to);
  const share = b.mass / (a.mass + b.mass);
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  cell.block = 0;
  cell.mass = a.mass + b.mass;
  cell.x = a.x + share * dx;
  cell.y = a.y + share * dy;
  cell.spread = (1 - share) * (a.spread + share * (dx * dx + dy * dy)) + share * b.spread;
  return cell;
}

/** Pushes the points of two blocks apart, and gives the sum of their closenesses. */
function pushBlocks(a: usize, b: usize): f32 {
  const one = f32x4.splat(1);
  let total = f32x4.splat(0);
  for (let own = a; own < a + ROW; own += 16) {
    let x = v128.load(own);
    let y = v128.load(own, ROW);
    let forceX = f32x4.splat(0);
    let forceY = f32x4.splat(0);
    // Four turns of the lanes bring each of four points before each of four others, and then back to its place.
    for (let turn = 0; turn < 4; turn++) {
      for (let other = b; other < b + ROW; other += 16) {
        const dx = f32x4.sub(x, v128.load(other));
        const dy = f32x4.sub(y, v128.load(other, ROW));
        const close = f32x4.div(one, f32x4.add(f32x4.add(one, f32x4.mul(dx, dx)), f32x4.mul(dy, dy)));
        const pushX = f32x4.mul(f32x4.mul(close, close), dx);
        const pushY = f32x4.mul(f32x4.mul(close, close), dy);
        total = f32x4.add(total, close);
        forceX = f32x4.add(forceX, pushX);
        forceY = f32x4.add(forceY, pushY);
        v128.store(other, f32x4.sub(v128.load(other, 2 * ROW), pushX), 2 * ROW);
        v128.store(other, f32x4.sub(v128.load(other, 3 * ROW), pushY), 3 * ROW);
      }
      x = f32x4.shuffle(x, x, 1, 2, 3, 0);
      y = f32x4.shuffle(y, y, 1, 2, 3, 0);
      forceX = f32x4.shuffle(forceX, forceX, 1, 2, 3, 0);
      forceY = f32x4.shuffle(forceY, forceY, 1, 2, 3, 0);
    }
    // Within one block each pair comes up twice, and the push on the other point has done for both.
    if (a == b) continue;
    v128.store(own, f32x4.add(v128.load(own, 2 * ROW), forceX), 2 * ROW);
    v128.store(own, f32x4.add(v128.load(own, 3 * ROW), forceY), 3 * ROW);
  }
  return f32x4.extract_lane(laneSum(total), 0);
}

function pushCell(cell: Cell, mass: f32, dx: f32, dy: f32, close: f32): void {
  const push = mass * close * close;
  const bend: f32 = 4 * push * close;
  cell.forceX += push * dx;
  cell.forceY += push * dy;
  cell.slopeXX += push - bend * dx * dx;
  cell.slopeXY -= bend * dx * dy;
  cell.slopeYY += push - bend * dy * dy;
}

function pushApart(first: usize, second: usize): void {
  const a = cellAt(first);
  const b = cellAt(second);
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const squared: f32 = 1 + dx * dx + dy * dy;
  if (a.spread + b.spread < FAR * squared) {
    const close = <f32>1 / squared;
    closeness += 2 * a.mass * b.mass * close;
    pushCell(a, b.mass, dx, dy, close);
    pushCell(b, a.mass, -dx, -dy, close);
  } else if (a.block && b.block) {
    closeness += 2 * pushBlocks(a.block, b.block);
  } else if (b.block || (!a.block && a.spread > b.spread)) {
    pushApart(2 * first, second);
    pushApart(2 * first + 1, second);
  } else {
    pushApart(first, 2 * second);
    pushApart(first, 2 * second + 1);
  }
}

function pushWithin(at: usize): void {
  const block = cellAt(at).block;
  if (block) {
    closeness += pushBlocks(block, block) - <f32>LEAF;
    return;
  }
  pushWithin(2 * at);
  pushWithin(2 * at + 1);
  pushApart(2 * at, 2 * at + 1);
}

function inherit(cell: Cell, parent: Cell): void {
  const dx = cell.x - parent.x;
  const dy = cell.y - parent.y;
  cell.forceX += parent.forceX + parent.slopeXX * dx + parent.slopeXY * dy;
  cell.forceY += parent.forceY + parent.slopeXY * dx + parent.slopeYY * dy;
  cell.slopeXX += parent.slopeXX;
  cell.slopeXY += parent.slopeXY;
  cell.slopeYY += parent.slopeYY;
}

function handDown(at: usize, forces: usize, scale: f32): void {
  const cell = cellAt(at);
  if (at > 1) inherit(cell, cellAt(at >> 1));
  if (!cell.block) {
    handDown(2 * at, forces, scale);
    handDown(2 * at + 1, forces, scale);
    return;
  }
  const from = ((cell.block - blocks) / BLOCK) * LEAF;
  for (let place: usize = 0; place < <usize>cell.mass; place++) {
    const entry = cell.block + 4 * place;
    const dx = load<f32>(entry) - cell.x;
    const dy = load<f32>(entry, ROW) - cell.y;
    const force = forces + 16 * pointAt(from + place);
    store<f32>(force, scale * (load<f32>(entry, 2 * ROW) + cell.forceX + cell.slopeXX * dx + cell.slopeXY * dy));
    store<f32>(force, scale * (load<f32>(entry, 3 * ROW) + cell.forceY + cell.slopeXY * dx + cell.slopeYY * dy), 4);
    store<u64>(force, 0, 8);
  }
}

/**
 * Sets four floats for each point i: `strength` × Σⱼ qᵢⱼ² (pᵢ − pⱼ) / Z, and two zeros. Here qᵢⱼ = 1 / (1 + |pᵢ − pⱼ|²),
 * and Z is its sum over all ordered pairs.
 */
export function repel(forces: usize, strength: f32): void {
  closeness = 0;
  measure(1, 0, count);
  pushWithin(1);
  handDown(1, forces, strength / <f32>max(closeness, 1e-3));
}
