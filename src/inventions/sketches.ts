/** Finds near copies among texts by their three-word runs, from a sketch of fixed size (one-permutation hashing). */
import { PairIndex } from '../compute/pair-index.js';

/** A run's hash falls into one of this many bins, and each bin keeps its lowest. */
export const SKETCH = 64;
const EMPTY = 0x7fffffff;
/** Texts are compared if they agree in the lowest hash of one of this many parts, each with a few others that do. */
const PROBES = 8;
const TRIES = 4;
/** Most pairs are dismissed by their first bins, if hardly any of them agree. */
const GLANCE = 24;
const LEAST_AT_A_GLANCE = 0.15;

/** Writes the sketch of the words from `from` up to `to` at `offset`. `hashes` are those of the words' spellings. */
export function sketchText(
  tokens: Uint32Array,
  from: number,
  to: number,
  hashes: Int32Array,
  sketches: Int32Array,
  offset: number,
): void {
  sketches.fill(EMPTY, offset, offset + SKETCH);
  let last = hashes[tokens[from + 1] >>> 1];
  let pair = Math.imul(hashes[tokens[from] >>> 1], 0x9e3779b1) ^ last;
  for (let at = from + 2; at < to; at++) {
    const word = hashes[tokens[at] >>> 1];
    const run = Math.imul(pair, 0x85ebca6b) + word;
    const hash = Math.imul(run ^ (run >>> 15), 0x2c1b3c6d);
    const bin = offset + (hash >>> 26);
    if (hash << 6 < sketches[bin]) sketches[bin] = hash << 6;
    pair = Math.imul(last, 0x9e3779b1) ^ word;
    last = word;
  }
}

/** Estimates the share of two texts' runs that both have (the Jaccard index). */
export function sharedShare(sketches: Int32Array, one: number, other: number): number {
  let [shared, used] = [0, 0];
  for (let bin = 0; bin < SKETCH; bin++) {
    const [first, second] = [sketches[SKETCH * one + bin], sketches[SKETCH * other + bin]];
    if (first === EMPTY && second === EMPTY) continue;
    shared += +(first === second);
    if (++used === GLANCE && shared < LEAST_AT_A_GLANCE * GLANCE) return 0;
  }
  return shared / used;
}

/** Calls `compare` with pairs of sketches that may be alike. The pairs depend on `order`, which lists the sketches. */
export function forLikelyPairs(
  sketches: Int32Array,
  order: Int32Array,
  compare: (one: number, other: number) => void,
): void {
  const latest = new Int32Array(order.length);
  const before = new Int32Array(order.length);
  for (let start = 0; start < SKETCH; start += SKETCH / PROBES) {
    const probes = new PairIndex();
    latest.fill(-1);
    for (let turn = 0; turn < order.length; turn++) {
      const offset = SKETCH * order[turn] + start;
      let [lowest, place] = [EMPTY, 0];
      for (let bin = 0; bin < SKETCH / PROBES; bin++) {
        if (sketches[offset + bin] < lowest) [lowest, place] = [sketches[offset + bin], bin];
      }
      if (lowest === EMPTY) continue;
      const probe = probes.add(lowest, place);
      for (let other = latest[probe], tries = 0; other >= 0 && tries < TRIES; other = before[other], tries++) {
        compare(order[turn], order[other]);
      }
      before[turn] = latest[probe];
      latest[probe] = turn;
    }
  }
}
