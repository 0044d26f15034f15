import { counted } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

/** How many patents there are, and the first few. */
export interface SomePatents {
  count: number;
  ids: string[];
}

const named = ({ count, ids }: SomePatents): string =>
  `${counted(count, 'patent')}: ${ids.join(', ')}${count > ids.length ? ', …' : '.'}`;

/** The notices of catchphrases. */
export const PHRASES_NOTICES = {
  'no-phrases': { say: (patents: SomePatents) => `No phrase was found in ${named(patents)}` },
  'phrases-long-field': {
    say: (patents: SomePatents) =>
      `Phrases come from the first million characters of a longer field in ${named(patents)}`,
  },
  'text-no-phrases': { say: (_: object) => 'No phrase was found.' },
  'text-not-english': { say: (_: object) => 'Text that is not English was left out.' },
  'text-too-long': { say: (_: object) => 'Only the first million characters were read.' },
  'lone-patent': {
    say: (_: object) => 'One patent has no collection to be compared with, so rarity plays no part.',
    cure: { option: 'statistics', say: (option) => `Pass saved statistics as ${option}.` },
  },
  'statistics-unused': {
    say: (_: object) => 'The default method judges each patent alone, so the statistics have no effect.',
    cure: { option: 'method', say: (option) => `Name another with ${option}.` },
  },
  'statistics-may-overlap': {
    say: ({ first, second }: { first: string; second: string }) =>
      `The statistics of ${first} and of ${second} have years in common, and some were saved in format version 1, ` +
      'which does not record its patents. A patent that is in both counts twice. Collect them again to have this checked.',
  },
  'background-not-text': {
    say: ({ file }: { file: string }) => `${file} is not UTF-8 text, so it was left out of the background.`,
  },
} satisfies Catalog;
