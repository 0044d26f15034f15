/** Finds near copies among texts by their three-word runs, from a sketch of fixed size (one-permutation hashing). */
import { scramble } from '../compute/random.js';
import { joinHalves } from './hashes.js';

/** A run's hash falls into one of this many bins, and each bin keeps its lowest. */
export const SKETCH = 64;
const EMPTY = 0x7fffffff;
/** Texts are compared if they agree in the first hash of two of this many parts, each with a few others that do. */
const PROBES = 8;
const PART = SKETCH / PROBES;
const TRIES = 4;

export const emptySketches = (count: number): Int32Array => new Int32Array(SKETCH * count).fill(EMPTY);

/**
 * Fills the sketch of some words, at least three, and gives a hash of all their runs. `hashes` are those of the words'
 * spellings.
 */
export function sketchText(tokens: Uint32Array, hashes: Int32Array, sketches: Int32Array, number: number): number {
  let last = hashes[tokens[1] >>> 1];
  let pair = Math.imul(hashes[tokens[0] >>> 1], 0x9e3779b1) ^ last;
  let low = 0;
  let high = 0;
  for (let at = 2; at < tokens.length; at++) {
    const word = hashes[tokens[at] >>> 1];
    const run = (Math.imul(pair, 0x85ebca6b) + word) | 0;
    const hash = Math.imul(run ^ (run >>> 15), 0x2c1b3c6d);
    const bin = SKETCH * number + (hash >>> 26);
    if (hash << 6 < sketches[bin]) sketches[bin] = hash << 6;
    low = (low + hash) | 0;
    high = (high + (hash ^ (pair >>> 7))) | 0;
    pair = Math.imul(last, 0x9e3779b1) ^ word;
    last = word;
  }
  return joinHalves(low, high);
}

/** Estimates the share of two texts' runs that both have (the Jaccard index). */
export function sharedShare(sketches: Int32Array, one: number, other: number): number {
  let shared = 0;
  let used = 0;
  for (let bin = 0; bin < SKETCH; bin++) {
    const first = sketches[SKETCH * one + bin];
    const second = sketches[SKETCH * other + bin];
    if (first === EMPTY && second === EMPTY) continue;
    if (first === second) shared++;
    used++;
  }
  return shared / used;
}

/** For each sketch in `order`, the first hash of each of its parts. */
function probesOf(sketches: Int32Array, order: Int32Array): Int32Array {
  const probes = new Int32Array(PROBES * order.length);
  for (let turn = 0; turn < order.length; turn++) {
    for (let part = 0; part < PROBES; part++) {
      let bin = SKETCH * order[turn] + PART * part;
      for (const last = bin + PART - 1; bin < last && sketches[bin] === EMPTY;) bin++;
      probes[PROBES * turn + part] = sketches[bin];
    }
  }
  return probes;
}

function agreeTwice(probes: Int32Array, turn: number, other: number): boolean {
  let agreeing = 0;
  for (let part = 0; part < PROBES; part++)
    agreeing += +(probes[PROBES * turn + part] === probes[PROBES * other + part]);
  return agreeing > 1;
}

/** Calls `compare` with pairs of sketches that may be alike. The pairs depend on `order`, which lists the sketches. */
export function forLikelyPairs(
  sketches: Int32Array,
  order: Int32Array,
  compare: (one: number, other: number) => void,
): void {
  const probes = probesOf(sketches, order);
  // A hash table of chains, the latest turn first.
  const latest = new Int32Array(2 ** Math.ceil(Math.log2(2 * order.length + 1)));
  const before = new Int32Array(order.length);
  for (let part = 0; part < PROBES; part++) {
    latest.fill(-1);
    for (let turn = 0; turn < order.length; turn++) {
      const probe = probes[PROBES * turn + part];
      if (probe === EMPTY) continue;
      let slot = scramble(probe) & (latest.length - 1);
      while (latest[slot] >= 0 && probes[PROBES * latest[slot] + part] !== probe)
        slot = (slot + 1) & (latest.length - 1);
      for (let other = latest[slot], tries = 0; other >= 0 && tries < TRIES; other = before[other], tries++) {
        if (agreeTwice(probes, turn, other)) compare(order[turn], order[other]);
      }
      before[turn] = latest[slot];
      latest[slot] = turn;
    }
  }
}
