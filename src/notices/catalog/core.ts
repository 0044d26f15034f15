import { counted } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

/** The notices of the list of core patents. */
export const CORE_NOTICES = {
  'core-without-citations': {
    say: (_: object) =>
      'There are no citation counts, so the core list is a first guess. An export with them gives a far surer one.',
  },
  'citations-uncounted': {
    say: (_: object) =>
      'There are no citation counts, so the core list is a first guess, though the patents list their references.',
    cure: { option: 'countCitations', say: (option) => `Read them with ${option} to count the citations among them.` },
  },
  'core-without-text': {
    say: ({ domain, cause }: { domain: string | null; cause: string }) =>
      `The core list${domain === null ? '' : ` for ${domain}`} rests on citations and has no text score: ${cause}.`,
  },
  'status-unknown': {
    say: ({ count }: { count: number }) =>
      `The status of ${counted(count, 'patent')} is unknown, so they do not count as in force.`,
  },
} satisfies Catalog;
