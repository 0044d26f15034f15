export type { About, Result } from './result.js';
export type { TableLike } from './table-like.js';
export { toDanfo } from './danfo.js';
