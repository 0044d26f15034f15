import type { Catalog } from '../entry.js';

/** The notices of evaluation. */
export const EVALUATION_NOTICES = {} satisfies Catalog;
