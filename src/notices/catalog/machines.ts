import type { Catalog } from '../entry.js';

/** The notices of checkpoints, the cluster and downloads. */
export const MACHINES_NOTICES = {} satisfies Catalog;
