import { listOf } from './vocabulary.js';

/** Places with two unrelated universities, such as a "University of X" and an "X University". */
const TWINS = new Set(listOf('washington miami york victoria newcastle lincoln maine'));

/** A name's words in alphabetical order, without "of" and "and". */
export const bagOf = (words: string): string =>
  words
    .split(' ')
    .filter((word) => word !== 'of' && word !== 'and')
    .sort()
    .join(' ');

export const hasTwin = (words: string): boolean => TWINS.has(words.replace(/^university (?:of )?| university$/, ''));

/** Whether a university's name does not show its own word order, as "UNIV YALE" and "NAT UNIV TSING HUA" do not. */
export const isTurned = (bare: string, words: string): boolean =>
  /^university (?!of )/.test(words) || /^nat univ (?!of )/.test(bare);
