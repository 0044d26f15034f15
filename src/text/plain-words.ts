/** Words that say little of a technology by themselves. */
import { GENERAL_NOUNS } from './drafting.js';
import { STOCK_WORDS } from './stock-words.js';
import { wordSet } from './word-set.js';

/** Heads that add nothing to the word before them: "speech data" says no more than "speech". */
const EMPTY_HEADS = wordSet(`
  command data housing information input item mode output phase rate request sample signal source stage status supply
`);

/** Words of every branch of engineering. A phrase needs one word besides: "transducer array", but not "data array". */
const PLAIN_WORDS = wordSet(`
  actual array base block casing chamber channel circuit circuitry control controller cover current electric electrical
  electronic energy frame layer line load machine management mechanical model opening operating output path pattern plate power
  processing processor region segment space storage support target vector zone
`);

export const isGeneralHead = (word: string): boolean => GENERAL_NOUNS.has(word) || EMPTY_HEADS.has(word);
export const isPlain = (word: string): boolean => STOCK_WORDS.has(word) || EMPTY_HEADS.has(word) || PLAIN_WORDS.has(word);
