import { counted, digits } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

/** The notices of search and of embeddings. */
export const SEARCH_NOTICES = {
  'queries-without-hits': {
    say: ({ count, ids, earlier }: { count: number; ids: string[]; earlier: boolean }) =>
      `Nothing was found for ${count === 1 ? '1 query' : `${digits(count)} queries`} ` +
      `(${ids.join(', ')}${count > ids.length ? ', …' : ''}), as no other patent ` +
      `${earlier ? 'is known to be earlier and ' : ''}has a usable English word in common.`,
  },
  'undated-not-searched': {
    say: ({ count }: { count: number }) =>
      `The search for earlier patents leaves out ${counted(count, 'patent')} without a year.`,
  },
  'embeddings-not-cached': {
    say: ({ cause }: { cause: string }) =>
      `The embeddings are not kept for later runs. ${cause} Set XDG_CACHE_HOME to another folder.`,
  },
} satisfies Catalog;
