import type { Catalog } from '../entry.js';

/** The notices of the company study. */
export const COMPANIES_NOTICES = {} satisfies Catalog;
