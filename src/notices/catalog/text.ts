import { counted, digits } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

export interface Unread {
  domain: string;
  field: string;
  patents: number;
  limit: number;
}

const inDomain = (domain: string): string => (domain === 'all' ? '' : ` in domain "${domain}"`);

/** The notices of reading patents' text. */
export const TEXT_NOTICES = {
  'words-not-english': {
    say: ({ count, ids }: { count: number; ids: string[] }) =>
      `Text that is not English was left out of ${counted(count, 'patent')}: ${ids.join(', ')}${count > ids.length ? ', …' : '.'}`,
  },
  'field-not-read': {
    say: ({ domain, field, patents }: Unread) =>
      `Not read: the ${field} of ${counted(patents, 'patent')}${inDomain(domain)}, since patents that they are compared with have none.`,
    cure: { option: 'fields', say: (option) => `Name the fields with ${option} to read it all the same.` },
  },
  'field-cut': {
    say: ({ domain, field, patents, limit }: Unread) =>
      `The ${field} of ${counted(patents, 'patent')}${inDomain(domain)} is far longer than most, and only its first ${digits(limit)} usable words are read.`,
  },
} satisfies Catalog;
