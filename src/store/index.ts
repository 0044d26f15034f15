export type { ExhibitLike } from './exhibited.js';
export { toLatex, type LatexOptions } from './latex.js';
export type { FolderManifest, HashedInput } from './manifest.js';
export type { TableOrParts } from './tables/parts.js';
export { writeTable, type TableFormat, type WriteOptions } from './write-table.js';
