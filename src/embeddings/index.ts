export type { EmbeddingOptions } from './options.js';
