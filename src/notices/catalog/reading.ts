import { counted } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

/** The notices of reading files. */
export const READING_NOTICES = {
  'unread-values': {
    say: ({ column, count, examples }: { column: string; count: number; examples: string[] }) =>
      `The ${column} of ${counted(count, 'patent')} counts as missing, because a value such as ` +
      `${examples.map((text) => JSON.stringify(text)).join(' or ')} does not tell it.`,
  },
} satisfies Catalog;
