import { openKernel } from '../../compute/wasm.js';
import { addTo, denseDot, dot } from './dot.js';
import type { Searcher, SimilarityKernel } from './search.js';
import { Shortlist } from './shortlist.js';
import type { Vectors } from './vectors.js';

/** How many postings a vector may read for each of its terms, on average. */
const POSTINGS_PER_TERM = 150;
/** How many candidates get an exact cosine for each neighbour wanted. */
const CANDIDATES_PER_NEIGHBOUR = 4;
/** Words choose the candidates even where embeddings judge them, so then there are more. */
const CANDIDATES_WITH_EMBEDDINGS = 16;
const FEWEST_TERMS = 30;
const MOST_POSTINGS = 1 << 20;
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
export const approximateSearcher: Searcher = (
  { vectors, among = vectors, embeddings, targets, selves, ranges },
  index,
) => {
  const kernel = openKernel<SimilarityKernel>('similarity');
  const { addPostings, takeSums, nextListed } = kernel.call;
  const [positions, weights] = [index.positions, index.weights].map((values) => kernel.put(values));
  const row = kernel.zeros(4 * targets.length);
  const [listed, sums] = [kernel.reserve(4 * MOST_POSTINGS), kernel.reserve(4 * MOST_POSTINGS + 16)];
  const rowView = kernel.view(Float32Array, row, targets.length);
  const listedView = kernel.view(Uint32Array, listed, MOST_POSTINGS);
  const sumsView = kernel.view(Float32Array, sums, MOST_POSTINGS);
  const dense = new Float64Array(vectors.termCount);
  const perNeighbour = embeddings ? CANDIDATES_WITH_EMBEDDINGS : CANDIDATES_PER_NEIGHBOUR;
  const candidateLists = ranges.map(({ count }) => new Shortlist(perNeighbour * count));

  function cosineOf(vector: number, target: number): number {
    const ofWords = dot(among, target, dense);
    if (!embeddings) return ofWords;
    const { size, values, weight } = embeddings;
    return ofWords + weight * (denseDot(values, vector, embeddings.among ?? values, target, size) - ofWords);
  }

  /** Lists the targets that the heaviest postings reach, with their partial cosines, and gives the list's length. */
  function listReached(vector: number): number {
    const scale = scaleOf(vectors, vector, index.starts);
    const reads: { start: number; count: number; offset: number }[] = [];
    let size = 0;
    for (let at = vectors.starts[vector]; at < vectors.starts[vector + 1]; at++) {
      const start = index.starts[vectors.terms[at]];
      const all = index.starts[vectors.terms[at] + 1] - start;
      const count = Math.min(all, Math.ceil(scale * vectors.weights[at] ** 2), MOST_POSTINGS - size);
      addPostings(row, positions + 4 * start, weights + 4 * start, count, vectors.weights[at]);
      reads.push({ start, count, offset: size });
      size += count;
    }
    rowView[selves[vector]] = 0;
    for (const { start, count, offset } of reads) {
      takeSums(row, positions + 4 * start, count, listed + 4 * offset, sums + 4 * offset);
    }
    return size;
  }

  return (vector, lists) => {
    const size = listReached(vector);
    addTo(vectors, vector, dense);
    candidateLists.forEach((candidates, range) => {
      const [from, to] = [ranges[range].from[vector], ranges[range].to[vector]];
      for (let at = 0; (at = nextListed(listed, sums, at, size, candidates.floor, from, to)) < size; at++) {
        candidates.offer(listedView[at], sumsView[at]);
      }
      for (let at = 0; at < candidates.size; at++) {
        lists[range].offer(candidates.positions[at], cosineOf(vector, targets[candidates.positions[at]]));
      }
      candidates.clear();
    });
    addTo(vectors, vector, dense, -1);
  };
};
