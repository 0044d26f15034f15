import { isOneSlip } from './plain-name.js';
import { ORDINARY } from './vocabulary.js';

/** Shorter words are too often one letter from another real word. */
const SHORTEST = 6;
/** A first word is mostly a brand, and "Generac" is no slip for "General". */
const SHORTEST_FIRST = 9;

const LONG_ORDINARY = [...ORDINARY.keys()].filter((word) => word.length >= SHORTEST && !word.includes(' '));

/** Makes a function that mends a slip in each of a name's ordinary words. A place or a brand is never changed. */
export function createMender(): (words: string) => string {
  const known = new Map<string, string>();
  function meantBy(word: string): string {
    if (!known.has(word)) known.set(word, LONG_ORDINARY.find((meant) => meant[0] === word[0] && isOneSlip(word, meant)) ?? word);
    return known.get(word)!;
  }
  const mend = (word: string, at: number): string =>
    word.length < (at === 0 ? SHORTEST_FIRST : SHORTEST - 1) || ORDINARY.has(word) ? word : meantBy(word);
  return (words) => (words.includes(' ') ? words.split(' ').map(mend).join(' ') : words);
}

/** The name with each pair of neighbouring letters swapped, within its long words and after their first letter. */
export function* withOneSwap(words: string): Generator<string> {
  for (const { 0: word, index } of words.matchAll(/[a-z]{6,}/g)) {
    for (let at = index + 1; at < index + word.length - 1; at++) {
      yield words.slice(0, at) + words[at + 1] + words[at] + words.slice(at + 2);
    }
  }
}
