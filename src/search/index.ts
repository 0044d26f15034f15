export { findSimilar } from './find-similar.js';
export type { SearchOptions } from './options.js';
