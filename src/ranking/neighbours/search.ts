import type { InvertedIndex } from './inverted-index.js';
import type { Shortlist } from './shortlist.js';
import type { Vectors } from './vectors.js';

/** Which targets each vector may have as neighbours, and how many it gets. */
export interface Range {
  count: number;
  /** For each vector, the positions from `from` up to `to` in the list of targets. */
  from: Uint32Array;
  to: Uint32Array;
}

/** A search for the neighbours of every vector. */
export interface Search {
  vectors: Vectors;
  /** The vectors that can be neighbours. */
  targets: Uint32Array;
  /** For each vector, the position of the target that stands for it, which is not its neighbour. */
  selves: Int32Array;
  ranges: Range[];
}

/** Prepares one thread's search. The function that it gives offers a vector's neighbours to a list for each range. */
export type Searcher = (search: Search, index: InvertedIndex) => (vector: number, lists: Shortlist[]) => void;
