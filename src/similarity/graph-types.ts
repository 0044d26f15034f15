import type { Dense } from '../compute/dense.js';
import type { Vectors } from './neighbours/vectors.js';

/** A dense vector of unit length for each of some texts. */
export interface Embeddings extends Dense {
  /** Their part in a similarity, from 0 to 1. Words have the rest. */
  weight: number;
}

/** A domain's inventions that have words, as nodes, each with its closest others. It is plain data. */
export interface Graph {
  /** For each node, the position in `Domain.patents` of the record that stands for it. */
  members: Uint32Array;
  /** For each of `Domain.patents`, the node of its invention; −1 if no record of that has words. */
  nodeOf: Int32Array;
  /** Each node's words, numbered as in `Domain.documents.terms`. */
  vectors: Vectors;
  embeddings: Embeddings | null;
  /** Node n has the `degree` entries from `n * degree`: its closest nodes, closest first, then −1. */
  degree: number;
  neighbours: Int32Array;
  /** The similarity of each entry of `neighbours`; 0 beside −1. */
  cosines: Float32Array;
}
