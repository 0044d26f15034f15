import { counted, digits } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

export interface Unread {
  domains: string[];
  field: string;
  patents: number;
  limit: number;
}

const inDomains = (names: string[]): string =>
  names.length > 1 ? ` in ${names.length} domains` : names[0] === 'all' ? '' : ` in domain "${names[0]}"`;

/** The notices of reading patents' text. */
export const TEXT_NOTICES = {
  'words-not-english': {
    say: ({ count, ids }: { count: number; ids: string[] }) =>
      `Text that is not English was left out of ${counted(count, 'patent')}: ${ids.join(', ')}${count > ids.length ? ', …' : '.'}`,
  },
  'field-not-read': {
    say: ({ domains, field, patents }: Unread) =>
      `Not read: the ${field} of ${counted(patents, 'patent')}${inDomains(domains)}, since patents that they are compared with have none.`,
    cure: { option: 'fields', say: (option) => `Name the fields with ${option} to read it all the same.` },
  },
  'field-cut': {
    say: ({ domains, field, patents, limit }: Unread) =>
      `Far longer than most: the ${field} of ${counted(patents, 'patent')}${inDomains(domains)}. Only the first ${digits(limit)} usable words are read.`,
  },
} satisfies Catalog;
