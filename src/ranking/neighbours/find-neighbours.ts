import type { Run } from '../../run/run.js';
import { indices } from '../../tables/group.js';
import type { Vectors } from './vectors.js';

/** Each vector's nearest others by cosine, nearest first; −1 where fewer share a term with it. */
export async function findNeighbours(
  { starts, terms, weights, termCount }: Vectors,
  { count }: Run & { count: number },
): Promise<{ patents: Int32Array; search: string }> {
  const size = starts.length - 1;
  const postings = Array.from({ length: termCount }, (): number[] => []);
  for (let row = 0; row < size; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) postings[terms[at]].push(row, weights[at]);
  }
  const patents = new Int32Array(size * count).fill(-1);
  for (let row = 0; row < size; row++) {
    const sums = new Float64Array(size);
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const list = postings[terms[at]];
      for (let entry = 0; entry < list.length; entry += 2) sums[list[entry]] += weights[at] * list[entry + 1];
    }
    const others = indices(size).filter((other) => other !== row && sums[other] > 0);
    patents.set(others.sort((a, b) => sums[b] - sums[a]).slice(0, count), row * count);
  }
  return { patents, search: 'exact' };
}
