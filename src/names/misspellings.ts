import { groupBy } from '../collections/group-by.js';
import { isOneSlip } from './plain-name.js';
import { FOREIGN, ORDINARY } from './vocabulary.js';

/** Shorter words are too often one letter from another real word. */
const SHORTEST = 6;
/** A first word is mostly a brand, and "Generac" is no slip for "General". */
const SHORTEST_FIRST = 9;
/** In a shorter word, a changed letter or ending mostly makes another word: "optimal", "produce", "medica". */
const SHORTEST_CHANGED = 9;

const BY_INITIAL = groupBy(
  [...ORDINARY.keys()].filter((word) => word.length >= SHORTEST),
  (word) => word[0],
);

const isSlipFor = (word: string, meant: string): boolean =>
  isOneSlip(word, meant) &&
  (meant.length >= SHORTEST_CHANGED ||
    (word.at(-1) === meant.at(-1) && (word.length !== meant.length || lettersOf(word) === lettersOf(meant))));

/** Makes a function that mends a slip in each of a name's ordinary words, if any has one. A place stays as it is. */
export function createMender(): (words: string[]) => string[] | undefined {
  const known = new Map<string, string>();
  function meantBy(word: string): string {
    if (!known.has(word)) known.set(word, BY_INITIAL.get(word[0])?.find((meant) => isSlipFor(word, meant)) ?? word);
    return known.get(word)!;
  }
  const mend = (word: string, at: number): string =>
    word.length < (at === 0 ? SHORTEST_FIRST : SHORTEST - 1) || ORDINARY.has(word) || FOREIGN.has(word)
      ? word
      : meantBy(word);
  return (words) => (words.some((word, at) => mend(word, at) !== word) ? words.map(mend) : undefined);
}

/** A number that does not depend on the order of a text's letters, and so survives a swap. */
export function lettersOf(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) {
    const square = text.charCodeAt(at) * text.charCodeAt(at);
    sum = (sum + Math.imul(square, square)) & 0x3fffffff;
  }
  return sum;
}

/** The name with each pair of neighbouring letters swapped, within its long words and after their first letter. */
export function* withOneSwap(words: string): Generator<string> {
  for (const { 0: word, index } of words.matchAll(/[a-z]{6,}/g)) {
    for (let at = index + 1; at < index + word.length - 1; at++) {
      yield words.slice(0, at) + words[at + 1] + words[at] + words.slice(at + 2);
    }
  }
}
