import type { Schema } from '../options/schema.js';
import { NEIGHBOUR_OPTIONS, type NeighbourOptions } from './neighbours/find-neighbours.js';

/** How patents are compared. */
export type SimilarityOptions = NeighbourOptions;

export const SIMILARITY_OPTIONS: Schema<SimilarityOptions> = { ...NEIGHBOUR_OPTIONS };
