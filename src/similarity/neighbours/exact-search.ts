import { openKernel } from '../../compute/wasm.js';
import type { Searcher, SimilarityKernel } from './search.js';

/** The kernel sums this many columns at a time. */
const FUSED = 4;

function blend(sums: Float32Array, others: Float32Array, weight: number): void {
  for (let at = 0; at < others.length; at++) sums[at] += weight * (others[at] - sums[at]);
}

/** Works out a vector's cosine with every target, in one row that the next vector reuses. */
export const exactSearcher: Searcher = ({ vectors, embeddings, selves, ranges }, index, dense) => {
  const { columnCount, columnLength, starts } = index;
  const kernel = openKernel<SimilarityKernel>('similarity');
  const { sumColumns, addPostings, nextAtLeast } = kernel.call;
  const [columns, positions, postingWeights] = [index.columns, index.positions, index.weights].map((values) =>
    kernel.put(values),
  );
  const row = kernel.reserve(4 * columnLength);
  const picks = kernel.reserve(8 * (columnCount + FUSED));
  const sums = kernel.view(Float32Array, row, columnLength);
  const pickedColumns = kernel.view(Uint32Array, picks, 2 * (columnCount + FUSED));
  const pickedWeights = kernel.view(Float32Array, picks, 2 * (columnCount + FUSED));
  const { terms, weights } = vectors;

  return (vector, lists) => {
    const first = vectors.starts[vector];
    const end = vectors.starts[vector + 1];
    let picked = 0;
    for (let at = first; at < end || picked % FUSED > 0; at++) {
      if (at < end && terms[at] >= columnCount) continue;
      pickedColumns[2 * picked] = at < end ? columns + 4 * columnLength * terms[at] : pickedColumns[2 * picked - 2];
      pickedWeights[2 * picked++ + 1] = at < end ? weights[at] : 0;
    }
    sumColumns(row, 4 * columnLength, picks, picked);
    for (let at = first; at < end; at++) {
      if (terms[at] < columnCount) continue;
      const start = starts[terms[at]];
      addPostings(row, positions + 4 * start, postingWeights + 4 * start, starts[terms[at] + 1] - start, weights[at]);
    }
    if (embeddings && dense) blend(sums, dense.rowOf(vector), embeddings.weight);
    sums[selves[vector]] = 0;

    ranges.forEach(({ count, from, to }, range) => {
      const list = lists[range];
      const last = to[vector];
      // What did not make a longer list from a part of this range cannot make this one.
      const isWithin = ranges[0].from[vector] >= from[vector] && ranges[0].to[vector] <= last;
      if (isWithin && ranges[0].count >= count) list.floor = lists[0].floor;
      for (let at = from[vector]; (at = nextAtLeast(row, at, last, list.floor)) < last; at++) list.offer(at, sums[at]);
    });
  };
};
