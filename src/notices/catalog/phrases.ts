import type { Catalog } from '../entry.js';

/** The notices of catchphrases. */
export const PHRASES_NOTICES = {} satisfies Catalog;
