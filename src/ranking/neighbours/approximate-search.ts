import type { Searcher } from './search.js';
import { Shortlist } from './shortlist.js';
import { addTo, dot, type Vectors } from './vectors.js';

/** How many postings a vector may read for each of its terms, on average. */
const POSTINGS_PER_TERM = 150;
/** How many candidates get an exact cosine for each neighbour wanted. */
const CANDIDATES_PER_NEIGHBOUR = 5;
/** A cosine of 1 in fixed point. */
const FIXED_ONE = 2 ** 15;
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
  /** Partial cosines in fixed point, of which the processor's cache holds twice as many as of floats. */
  const sums = new Uint16Array(targets.length);
  const touched = new Uint32Array(targets.length + 1);
  const touchedSums = new Uint16Array(touched.length);
  const dense = new Float64Array(vectors.termCount);
  const candidateLists = ranges.map(({ count }) => new Shortlist(CANDIDATES_PER_NEIGHBOUR * count));

  /** Lists the targets that it reached in `touched`, with their partial cosines, and gives their number. */
  function sumHeaviest(vector: number): number {
    const scale = scaleOf(vectors, vector, starts);
    let reached = 0;
    for (let at = vectors.starts[vector]; at < vectors.starts[vector + 1]; at++) {
      const term = vectors.terms[at];
      const end = Math.min(starts[term + 1], starts[term] + Math.ceil(scale * vectors.weights[at] ** 2)) | 0;
      reached = addPostings(starts[term] | 0, end, FIXED_ONE * vectors.weights[at], reached);
    }
    sums[selves[vector]] = 0;
    for (let at = 0; at < reached; at++) {
      touchedSums[at] = sums[touched[at]];
      sums[touched[at]] = 0;
    }
    return reached;
  }

  /** Each posting adds at least 1, so a sum of 0 marks a target as not yet reached. No branch: it would be a coin toss. */
  function addPostings(from: number, to: number, weight: number, reached: number): number {
    for (let posting = from; posting < to; posting++) {
      const position = positions[posting];
      const sum = sums[position];
      touched[reached] = position;
      reached += (sum - 1) >>> 31;
      sums[position] = sum + ((weight * weights[posting]) | 1);
    }
    return reached;
  }

  function pickCandidates(candidates: Shortlist, from: number, to: number, reached: number): void {
    for (let at = 0, floor = 1; at < reached; at++) {
      if (touchedSums[at] < floor || touched[at] < from || touched[at] >= to) continue;
      candidates.offer(touched[at], touchedSums[at]);
      floor = Math.ceil(candidates.floor);
    }
  }

  return (vector, lists) => {
    const reached = sumHeaviest(vector);
    addTo(vectors, vector, dense);
    ranges.forEach(({ from, to }, range) => {
      const candidates = candidateLists[range];
      pickCandidates(candidates, from[vector], to[vector], reached);
      for (const position of candidates.positions.subarray(0, candidates.size)) {
        lists[range].offer(position, dot(vectors, targets[position], dense));
      }
      candidates.clear();
    });
    addTo(vectors, vector, dense, -1);
  };
};
