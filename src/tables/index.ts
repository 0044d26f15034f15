export type { About, Result, Columns } from './result.js';
export type { TableLike } from './table-like.js';
export type { DataFrameLike } from './frame.js';
export { toDanfo, type DanfoFrame } from './danfo.js';
