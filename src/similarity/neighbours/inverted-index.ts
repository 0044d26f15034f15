import { sharedArray } from '../../compute/arrays.js';
import { defineTask } from '../../run/task.js';
import type { Vectors } from './vectors.js';

/** For each term, the target vectors that have it. A position is a place in the list of targets. */
export interface InvertedIndex {
  /** The commonest terms have a weight for every position, which SIMD sums faster than it can follow postings. */
  columnCount: number;
  columnLength: number;
  columns: Float32Array;
  /** Any other term t has the postings from `starts[t]` up to `starts[t + 1]`. */
  starts: Uint32Array;
  positions: Uint32Array;
  weights: Float32Array;
}

/** A term gets a column if at least this share of the targets have it. */
const COLUMN_SHARE = 1 / 8;
const SIMD_STRIDE = 8;

/** Orders each term's postings by falling weight. */
function sortByWeight({ starts, positions, weights }: InvertedIndex, longest: number): void {
  // Positive floats order as their bits do, so a posting sorts as one 64-bit number: inverted weight, then position.
  const bits = new Uint32Array(weights.buffer);
  const keys = new BigUint64Array(longest);
  const halves = new Uint32Array(keys.buffer);
  for (let term = 0; term + 1 < starts.length; term++) {
    const first = starts[term];
    const count = starts[term + 1] - first;
    if (count < 2) continue;
    for (let at = 0; at < count; at++) {
      halves[2 * at] = positions[first + at];
      halves[2 * at + 1] = ~bits[first + at];
    }
    keys.subarray(0, count).sort();
    for (let at = 0; at < count; at++) {
      positions[first + at] = halves[2 * at];
      bits[first + at] = ~halves[2 * at + 1];
    }
  }
}

/** For an exact search, columns and postings in order of position; otherwise only postings, heaviest first. */
function buildIndex({
  vectors,
  targets,
  exact,
}: {
  vectors: Vectors;
  targets: Uint32Array;
  exact: boolean;
}): InvertedIndex {
  const { terms, termCount } = vectors;
  const counts = new Uint32Array(termCount);
  for (const target of targets) {
    for (let at = vectors.starts[target]; at < vectors.starts[target + 1]; at++) counts[terms[at]]++;
  }
  const columnCount = exact ? counts.filter((count) => count >= COLUMN_SHARE * targets.length).length : 0;
  const columnLength = Math.ceil(targets.length / SIMD_STRIDE) * SIMD_STRIDE;
  const columns = sharedArray(Float32Array, columnCount * columnLength);
  const starts = sharedArray(Uint32Array, termCount + 1);
  for (let term = columnCount; term < termCount; term++) starts[term + 1] = starts[term] + counts[term];
  const positions = sharedArray(Uint32Array, starts[termCount]);
  const weights = sharedArray(Float32Array, starts[termCount]);

  const next = starts.slice();
  targets.forEach((target, position) => {
    for (let at = vectors.starts[target]; at < vectors.starts[target + 1]; at++) {
      const term = terms[at];
      if (term < columnCount) {
        columns[term * columnLength + position] = vectors.weights[at];
      } else {
        positions[next[term]] = position;
        weights[next[term]++] = vectors.weights[at];
      }
    }
  });
  const index = { columnCount, columnLength, columns, starts, positions, weights };
  if (!exact) sortByWeight(index, targets.length);
  return index;
}

export const buildIndexTask = defineTask(import.meta.url, 'buildIndexTask', buildIndex);
