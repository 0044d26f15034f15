/** Finds the records that are one invention: an application and its grant, or continuations with the same text. */
import { sharedArray } from '../../compute/arrays.js';
import { PairIndex } from '../../compute/pair-index.js';
import { scramble } from '../../compute/random.js';
import { TEXT_FIELDS } from '../../corpus/patent.js';
import { defineTask } from '../../run/task.js';
import { daysOf, type DatedTexts } from '../dated-texts.js';

/** Two texts are the same if at least this share of their three-word runs are in both (the Jaccard index). */
const SAME_SHARE = 0.6;
/** A text is sketched by this many of its runs: those with the lowest hashes. */
const SKETCH = 96;
/** Texts are compared if they share one of this many lowest hashes, each with the latest few texts that had it. */
const PROBES = 8;
const TRIES = 4;
/** Most pairs are dismissed by their first few hashes. Of pairs at the threshold, one in 1,000 is dismissed wrongly. */
const GLANCE = 16;
const FEWEST_AT_A_GLANCE = 4;
/** An abstract or description shorter than this may be a placeholder, which says nothing of the invention. */
const FEWEST_WORDS = 12;
const TELLING_FIELDS = [TEXT_FIELDS.indexOf('abstract'), TEXT_FIELDS.indexOf('description')];

/** Writes the lowest distinct hashes of the three-word runs to `sketch`, ascending, and gives the part it filled. */
function sketchRuns(tokens: Uint32Array, sketch: Int32Array): Int32Array {
  let size = 0;
  for (let at = 2; at < tokens.length; at++) {
    const run = Math.imul(Math.imul(tokens[at - 2] >>> 1, 0x9e3779b1) ^ (tokens[at - 1] >>> 1), 0x85ebca6b);
    const hash = scramble(run + (tokens[at] >>> 1)) | 0;
    if (size === sketch.length && hash >= sketch[size - 1]) continue;
    let slot = size;
    while (slot > 0 && sketch[slot - 1] > hash) slot--;
    if (slot > 0 && sketch[slot - 1] === hash) continue;
    size = Math.min(size + 1, sketch.length);
    for (let moved = size - 1; moved > slot; moved--) sketch[moved] = sketch[moved - 1];
    sketch[slot] = hash;
  }
  return sketch.subarray(0, size);
}

/** Estimates the Jaccard index from the lowest hashes of the union. It is exact for short texts. */
function sharedShare(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  let union = 0;
  for (let atA = 0, atB = 0; union < SKETCH && (atA < a.length || atB < b.length); union++) {
    const order = atA === a.length ? 1 : atB === b.length ? -1 : a[atA] - b[atB];
    if (union === GLANCE && shared < FEWEST_AT_A_GLANCE) return 0;
    shared += +(order === 0);
    atA += +(order <= 0);
    atB += +(order >= 0);
  }
  return shared / union;
}

/** A 64-bit hash of the words, in two halves. */
function fingerprint(tokens: Uint32Array): [number, number] {
  let low = 1;
  let high = 2;
  for (let at = 0; at < tokens.length; at++) {
    low = Math.imul(low ^ (low >>> 15) ^ (tokens[at] >>> 1), 0x2c1b3c6d);
    high = Math.imul((high ^ (high >>> 13)) + (tokens[at] >>> 1), 0x297a2d39);
  }
  return [low, high];
}

/** The parts of a text that make it a copy if another text has one of them word for word. */
function tellingParts(tokens: Uint32Array, lengths: Uint32Array): Uint32Array[] {
  const parts = TELLING_FIELDS.filter((field) => lengths[field] >= FEWEST_WORDS).map((field) => {
    const start = lengths.subarray(0, field).reduce((sum, length) => sum + length, 0);
    return tokens.subarray(start, start + lengths[field]);
  });
  return parts.length > 0 ? parts : [tokens];
}

/** For each patent, the earliest patent with the same text, which may be itself; −1 if it has no words. */
function findOriginals({ starts, tokens, fieldLengths, times }: DatedTexts): Int32Array {
  const oldestFirst = daysOf(times)
    .flat()
    .filter((patent) => starts[patent + 1] > starts[patent]);
  // From here on a patent goes by its turn in that order, so that the root of a family is its lowest number.
  const parents = Int32Array.from(oldestFirst.keys());
  const rootOf = (turn: number): number => {
    while (parents[turn] !== turn) turn = parents[turn] = parents[parents[turn]];
    return turn;
  };
  const join = (a: number, b: number): void => {
    const roots = [rootOf(a), rootOf(b)];
    parents[Math.max(...roots)] = Math.min(...roots);
  };

  const prints = new PairIndex();
  const firstWithPrint: number[] = [];
  const hashes = new Int32Array(SKETCH * parents.length);
  const sketches: Int32Array[] = [];
  const probes = new PairIndex();
  /** Chains of the uses (PROBES × turn + probe) of each hash, latest first. */
  const latestUse = new Int32Array(PROBES * parents.length).fill(-1);
  const useBefore = new Int32Array(PROBES * parents.length);

  oldestFirst.forEach((patent, turn) => {
    const text = tokens.subarray(starts[patent], starts[patent + 1]);
    const lengths = fieldLengths.subarray(TEXT_FIELDS.length * patent, TEXT_FIELDS.length * (patent + 1));
    for (const part of tellingParts(text, lengths))
      join(turn, (firstWithPrint[prints.add(...fingerprint(part))] ??= turn));

    const sketch = (sketches[turn] = sketchRuns(text, hashes.subarray(SKETCH * turn, SKETCH * (turn + 1))));
    for (let probe = 0; probe < Math.min(PROBES, sketch.length); probe++) {
      const key = probes.add(sketch[probe], 0);
      for (let use = latestUse[key], tries = 0; use >= 0 && tries < TRIES; use = useBefore[use], tries++) {
        const other = Math.floor(use / PROBES);
        if (sharedShare(sketch, sketches[other]) >= SAME_SHARE) join(turn, other);
      }
      useBefore[PROBES * turn + probe] = latestUse[key];
      latestUse[key] = PROBES * turn + probe;
    }
  });

  const originals = sharedArray(Int32Array, times.length).fill(-1);
  oldestFirst.forEach((patent, turn) => (originals[patent] = oldestFirst[rootOf(turn)]));
  return originals;
}

export const findOriginalsTask = defineTask(import.meta.url, 'findOriginalsTask', findOriginals);
