import type { Catalog } from '../entry.js';

/** The notices of topics and trends. */
export const TOPICS_NOTICES = {} satisfies Catalog;
