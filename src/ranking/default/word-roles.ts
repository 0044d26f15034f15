/** Tells the words that say what a patent is about from those that any patent could use. */
import { CUT_WORDS, GENERAL_MODIFIERS, GENERAL_NOUNS } from '../../phrases/default/drafting.js';
import { singularOf } from '../../text/lemma.js';
import { lookUp, Tag } from '../../text/lexicon.js';
import { wordSet } from '../../text/word-set.js';

/** Verbs, praise and forms of claim that the lists for noun phrases have no need of. */
const MORE_STOCK_WORDS = wordSet(`
  adapted adaptation advanced advantageous allow allowing applied applying arranged assembled based capable carrying
  computer-readable configured consist consisting constructed contain containing employ employing enable enabling
  enhanced equipped fabricating fabrication facilitate facilitating formed forming generally implement implemented
  implementing improve improving innovative intended involve involving kit machine-readable made make making
  manufactured modified obtain obtainable obtaining operable operate operated operating optimised optimized perform
  performed performing prepare prepared preparing produce produced producing readable relate relating show usable usage
  used using utilise utilising utility utilization utilize utilized utilizing
`);
const STOCK_WORDS = [CUT_WORDS, GENERAL_NOUNS, GENERAL_MODIFIERS, MORE_STOCK_WORDS];

/** The ways to claim a program on a medium. Their words are stock only side by side. */
const STOCK_PAIRS = `computer program, computer readable, computer implemented, computer storage, machine readable,
  program product, readable medium, readable storage, readable recording, recording medium, storage medium,
  computer-readable medium, computer-readable storage, computer-readable recording, machine-readable medium,
  machine-readable storage`
  .split(/,\s+/)
  .map((pair) => pair.split(' '));
const PAIRED = [...new Set(STOCK_PAIRS.flat())];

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
    const lemma = word === 'media' ? 'medium' : singularOf(word);
    const tags = lookUp(word)?.tags;
    isStock[at] = Number(!/\p{L}.|.\p{L}/u.test(word) || STOCK_WORDS.some((list) => list.has(lemma)));
    isName[at] = Number(!((tags ?? 0) & (1 << Tag.verb)));
    isNoun[at] = Number(((tags ?? NOUN_TAGS) & NOUN_TAGS) > 0 && !/(?:[^e]ed|ly|[ai]ble)$/.test(word));
    if (!PAIRED.includes(lemma)) return;
    STOCK_PAIRS.forEach(([first, second], pair) => {
      opens[at] |= Number(first === lemma) << pair;
      closes[at] |= Number(second === lemma) << pair;
    });
  });
  return { isStock, isName, isNoun, opens, closes };
}
