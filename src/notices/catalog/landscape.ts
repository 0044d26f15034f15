import { counted } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

/** The notices of the landscape. */
export const LANDSCAPE_NOTICES = {
  'patents-without-area': {
    say: ({ count }: { count: number }) =>
      `There is no area for ${counted(count, 'patent')}: no usable word, or none that another invention of the domain has.`,
  },
  'domains-divided-otherwise': {
    say: ({ parts, wanted, domains }: { parts: string; wanted: number; domains: string[] }) =>
      `${counted(domains.length, 'domain')} cannot be divided into ${wanted} ${parts}, so the usual number was chosen: ` +
      `${domains.slice(0, 5).join(', ')}${domains.length > 5 ? ', …' : '.'}`,
  },
} satisfies Catalog;
