/** Tells the words that say what a patent is about from those that any patent could use. */
import { lookUp, Tag } from '../text/lexicon.js';
import { STOCK_PAIRS, STOCK_WORDS } from '../text/stock-words.js';
import { wordSet } from '../text/word-set.js';

/** Each array has an entry for each word. */
export interface WordRoles {
  /** 1 for a drafting word, a word for any thing or act, or a number. */
  isStock: Uint8Array;
  /** 1 for a word that cannot be a verb, and so names a thing or a kind: "graphene" and "optical", not "drive". */
  isName: Uint8Array;
  /** 1 for a word that can end a noun phrase. */
  isNoun: Uint8Array;
  /** 1 for a word that can stand before a noun in its phrase: a noun, an adjective or a participle. */
  isModifier: Uint8Array;
  /** 1 for a word that leaves a fragment if cut from the next: "high" voltage battery, "fully" connected layer. */
  bindsNext: Uint8Array;
  /** Two words make a stock pair if the first's `opens` and the second's `closes` share a bit. */
  opens: Uint32Array;
  closes: Uint32Array;
}

const NOUN_TAGS = (1 << Tag.noun) | (1 << Tag.name);
const MODIFIER_TAGS = NOUN_TAGS | (1 << Tag.adjective);

/** Most words that end so are no nouns, unless the lexicon says that they mostly are. */
const ADJECTIVE_ENDING = /(?:[^e]ed|ly|[ai]ble|[st]ive|ic|al|[lne]ar|ous|less|wise|ary)$/;

/** These end the names of drawings, not of things. */
const OF_FIGURES = wordSet('diagram flowchart illustration representation view');

export function rolesOf(words: string[]): WordRoles {
  const [isStock, isName, isNoun, isModifier, bindsNext] = [0, 0, 0, 0, 0].map(() => new Uint8Array(words.length));
  const [opens, closes] = [0, 0].map(() => new Uint32Array(words.length));
  words.forEach((word, at) => {
    const { tag, tags = NOUN_TAGS } = lookUp(word) ?? {};
    isStock[at] = Number(!/\p{L}.|.\p{L}/u.test(word) || STOCK_WORDS.has(word));
    isName[at] = Number(!(tags & (1 << Tag.verb)));
    isNoun[at] = Number(
      word.length > 2 &&
        !OF_FIGURES.has(word) &&
        (tags & NOUN_TAGS) > 0 &&
        tag !== Tag.adjective &&
        (tag === Tag.noun || !ADJECTIVE_ENDING.test(word)),
    );
    isModifier[at] = Number(tags & MODIFIER_TAGS ? !word.endsWith('ly') || tag === Tag.noun : /(?:ed|ing)$/.test(word));
    bindsNext[at] = Number(isModifier[at] > isStock[at] || /^(?:high|low)$|ly$/.test(word));
    STOCK_PAIRS.forEach(([first, second], pair) => {
      opens[at] |= Number(first.has(word)) << pair;
      closes[at] |= Number(second.has(word)) << pair;
    });
  });
  return { isStock, isName, isNoun, isModifier, bindsNext, opens, closes };
}
