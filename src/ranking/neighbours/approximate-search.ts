import type { Searcher } from './search.js';
import { Shortlist } from './shortlist.js';
import { addTo, dot, type Vectors } from './vectors.js';

/** How many postings a vector may read for each of its terms, on average. */
const POSTINGS_PER_TERM = 200;
/** How many candidates get an exact cosine for each neighbour wanted. */
const CANDIDATES_PER_NEIGHBOUR = 4;
const FEWEST_TERMS = 30;
const SHARING_ROUNDS = 4;

/** The scale at which reading scale × weight² postings of each term, or all that it has, about uses up the budget. */
function scaleOf({ starts, terms, weights }: Vectors, vector: number, postingStarts: Uint32Array): number {
  const budget = POSTINGS_PER_TERM * Math.max(starts[vector + 1] - starts[vector], FEWEST_TERMS);
  let scale = budget;
  for (let round = 0; round < SHARING_ROUNDS; round++) {
    let left = budget;
    let unmet = 0;
    for (let at = starts[vector]; at < starts[vector + 1]; at++) {
      const length = postingStarts[terms[at] + 1] - postingStarts[terms[at]];
      if (length <= scale * weights[at] ** 2) left -= length;
      else unmet += weights[at] ** 2;
    }
    if (unmet === 0) break;
    scale = left / unmet;
  }
  return scale;
}

/**
 * Reads only the heaviest postings of a vector's terms, most for the terms that weigh most in it, and works out exact
 * cosines for the targets that did best on those. The work for one vector does not grow with the number of targets.
 */
export const approximateSearcher: Searcher = ({ vectors, targets, selves, ranges }, { starts, positions, weights }) => {
  const sums = new Float32Array(targets.length);
  const touched = new Uint32Array(targets.length + 1);
  const dense = new Float64Array(vectors.termCount);
  const candidateLists = ranges.map(({ count }) => new Shortlist(CANDIDATES_PER_NEIGHBOUR * count));

  /** Adds to `sums` and gives the number of positions that it listed in `touched`. */
  function sumHeaviest(vector: number): number {
    const scale = scaleOf(vectors, vector, starts);
    let touchedCount = 0;
    for (let at = vectors.starts[vector]; at < vectors.starts[vector + 1]; at++) {
      const term = vectors.terms[at];
      const weight = vectors.weights[at];
      const end = Math.min(starts[term + 1], starts[term] + Math.ceil(scale * weight ** 2)) | 0;
      // A target that is not reached may still have the term, so only weight above the first unread one tells.
      const unread = end < starts[term + 1] ? 0.5 * weights[end] : 0;
      for (let posting = starts[term] | 0; posting < end; posting++) {
        const position = positions[posting];
        const sum = sums[position];
        touched[touchedCount] = position;
        touchedCount += +(sum === 0);
        sums[position] = sum + weight * (weights[posting] - unread);
      }
    }
    return touchedCount;
  }

  return (vector, lists) => {
    const touchedCount = sumHeaviest(vector);
    sums[selves[vector]] = 0;
    addTo(vectors, vector, dense);
    ranges.forEach((bounds, range) => {
      const candidates = candidateLists[range];
      const from = bounds.from[vector];
      const to = bounds.to[vector];
      for (let at = 0; at < touchedCount; at++) {
        const position = touched[at];
        if (sums[position] >= candidates.floor && position >= from && position < to) {
          candidates.offer(position, sums[position]);
        }
      }
      for (const position of candidates.positions.subarray(0, candidates.size)) {
        lists[range].offer(position, dot(vectors, targets[position], dense));
      }
      candidates.clear();
    });
    addTo(vectors, vector, dense, -1);
    for (let at = 0; at < touchedCount; at++) sums[touched[at]] = 0;
  };
};
