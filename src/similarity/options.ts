import { EMBEDDING_OPTIONS, type EmbeddingOptions } from '../embeddings/options.js';
import type { Schema } from '../options/schema.js';
import { NEIGHBOUR_OPTIONS, type NeighbourOptions } from './neighbours/find-neighbours.js';

/** How patents are compared. */
export interface SimilarityOptions extends NeighbourOptions, EmbeddingOptions {}

export const SIMILARITY_OPTIONS: Schema<SimilarityOptions> = { ...NEIGHBOUR_OPTIONS, ...EMBEDDING_OPTIONS };
