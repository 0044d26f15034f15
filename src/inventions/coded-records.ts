import { STOCK_PAIRS, STOCK_WORDS } from '../text/stock-words.js';
import { hashWords } from './hashes.js';

/** What is needed of each word of a vocabulary. It is the same however the words are numbered. */
export interface Spellings {
  hashes: Int32Array;
  /** Its length with a space; 0 for a stock word such as "method", which any title could have. */
  sizes: Uint8Array;
}

/** The words of some records, end to end. */
export interface CodedRecords extends Spellings {
  /** 2 × the word's number, plus a bit that does not matter here. */
  tokens: Uint32Array;
  /** Four for each record: the tokens of its title, abstract, claims and description. */
  lengths: Uint32Array;
}

const STOCK = new Set([STOCK_WORDS, ...STOCK_PAIRS.flat()].flatMap((words) => [...words]));
const LARGEST_SIZE = 255;

export function spellingsOf(words: readonly string[]): Spellings {
  const sizes = new Uint8Array(words.length);
  words.forEach((word, at) => (sizes[at] = STOCK.has(word) ? 0 : Math.min(word.length + 1, LARGEST_SIZE)));
  return { hashes: hashWords(words), sizes };
}

/** Where each text starts among the tokens, and where the last one ends. */
export function startsOf({ lengths }: CodedRecords): Uint32Array {
  const starts = new Uint32Array(lengths.length + 1);
  for (let text = 0; text < lengths.length; text++) starts[text + 1] = starts[text] + lengths[text];
  return starts;
}
