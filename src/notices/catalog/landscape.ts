import { counted } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

/** The notices of the landscape. */
export const LANDSCAPE_NOTICES = {
  'patents-without-area': {
    say: ({ count }: { count: number }) =>
      `There is no area for ${counted(count, 'patent')}: no usable word, or none that another invention has.`,
  },
} satisfies Catalog;
