import type { Catalog } from '../entry.js';

/** The notices of reading files. */
export const READING_NOTICES = {} satisfies Catalog;
