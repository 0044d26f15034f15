import type { Catalog } from '../entry.js';

/** The notices of reading patents' text. */
export const TEXT_NOTICES = {} satisfies Catalog;
