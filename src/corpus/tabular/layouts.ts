import { FIELDS } from './fields.js';
import type { Layout } from './layout.js';
import { bigQuery, lensRecords } from './nested-exports.js';
import { PATENTSVIEW } from './patentsview.js';
import { espacenet, googlePatents, lensTable } from './search-exports.js';

/** The known exports. The first whose marks are all among a table's headers reads it. */
export const LAYOUTS: Layout[] = [lensRecords, lensTable, googlePatents, espacenet, bigQuery, ...PATENTSVIEW];

/** Any other table. Its ids stay as typed, and its other columns are kept. */
export const OWN_TABLE: Layout = { name: 'table', marks: [], headers: FIELDS };
