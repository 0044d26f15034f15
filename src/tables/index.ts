export type { About, Result, Columns } from './result.js';
export type { TableLike, DataFrameLike } from './table-like.js';
export { toDanfo } from './danfo.js';
