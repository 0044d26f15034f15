import type { Catalog } from '../entry.js';

/** The notices of ranking. */
export const RANKING_NOTICES = {} satisfies Catalog;
