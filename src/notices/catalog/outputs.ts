import type { Catalog } from '../entry.js';

/** The notices of figures, exhibits and the report. */
export const OUTPUTS_NOTICES = {} satisfies Catalog;
