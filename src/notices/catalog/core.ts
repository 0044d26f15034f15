import type { Catalog } from '../entry.js';

/** The notices of the list of core patents. */
export const CORE_NOTICES = {} satisfies Catalog;
