/** Tells the words that say what a patent is about from those that any patent could use. */
import { lookUp, Tag } from '../../text/lexicon.js';
import { STOCK_PAIRS, STOCK_WORDS } from '../../text/stock-words.js';

/** Each array has an entry for each word. */
export interface WordRoles {
  /** 1 for a drafting word, a word for any thing or act, or a number. */
  isStock: Uint8Array;
  /** 1 for a word that cannot be a verb, and so names a thing or a kind: "graphene" and "optical", not "drive". */
  isName: Uint8Array;
  /** 1 for a word that can end a noun phrase. */
  isNoun: Uint8Array;
  /** Two words make a stock pair if the first's `opens` and the second's `closes` share a bit. */
  opens: Uint32Array;
  closes: Uint32Array;
}

const NOUN_TAGS = (1 << Tag.noun) | (1 << Tag.name);

export function rolesOf(words: string[]): WordRoles {
  const [isStock, isName, isNoun] = [0, 0, 0].map(() => new Uint8Array(words.length));
  const [opens, closes] = [0, 0].map(() => new Uint32Array(words.length));
  words.forEach((word, at) => {
    const tags = lookUp(word)?.tags;
    isStock[at] = Number(!/\p{L}.|.\p{L}/u.test(word) || STOCK_WORDS.has(word));
    isName[at] = Number(!((tags ?? 0) & (1 << Tag.verb)));
    isNoun[at] = Number(((tags ?? NOUN_TAGS) & NOUN_TAGS) > 0 && !/(?:[^e]ed|ly|[ai]ble)$/.test(word));
    STOCK_PAIRS.forEach(([first, second], pair) => {
      opens[at] |= Number(first.has(word)) << pair;
      closes[at] |= Number(second.has(word)) << pair;
    });
  });
  return { isStock, isName, isNoun, opens, closes };
}
