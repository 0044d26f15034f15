import { cleanFields } from './clean-text.js';
import { singularOf } from './lemma.js';
import { scanTexts, type Scan } from './scanner.js';
import { StopList } from './stop-list.js';
import { FUNCTION_WORDS } from './stop-words.js';
import { openWordCache } from './tagging/word-cache.js';
import { wordSet } from './word-set.js';

/** A patent's title, abstract, claims and description. */
export const FIELD_COUNT = 4;

export interface WordRequest {
  /** Four for each patent; empty where it lacks the field. */
  texts: readonly string[];
  /** Default: clean lemmas, without the built-in stop words. */
  settings?: { lemmas?: boolean; clean?: boolean; stopWords?: readonly string[] | null };
}

/** The usable words of some patents, numbered within this batch. Two forms of one lemma have a number each. */
export interface ReadWords extends Scan {
  /** The positions of the patents with text that was left out because it is not English. */
  foreign: number[];
}

/** Words that look like reference numerals. */
const NOT_NUMERALS = wordSet(`2d 3d 4d 2-d 3-d 2g 3g 4g 5g 6g p-n n-p p-i-n a-d d-a x-y
  802.1x 802.1q 802.3 802.11 802.11a 802.11b 802.11g 802.11n 802.15.4 802.16`);

/** A number, a lone letter, a reference numeral such as 102a, or such things joined by hyphens or commas. */
const isNumeral = (word: string): boolean => !/[a-z](?![-,]|$)|[^\0-\x7f]/.test(word) && !NOT_NUMERALS.has(word);

/** "Wells" and "cans" stay as they are, since their singulars would be dropped as function words. */
function lemmaOf(word: string): string {
  const singular = singularOf(word);
  return singular !== word && FUNCTION_WORDS.has(singular) ? word : singular;
}

function cleanPatents(texts: readonly string[]): { texts: string[]; foreign: number[] } {
  const cache = openWordCache();
  const cleaned = { texts: [] as string[], foreign: [] as number[] };
  for (let at = 0; at < texts.length; at += FIELD_COUNT) {
    const patent = cleanFields(texts.slice(at, at + FIELD_COUNT), cache);
    cleaned.texts.push(...patent.texts);
    if (patent.foreign) cleaned.foreign.push(at / FIELD_COUNT);
  }
  return cleaned;
}

/** Gives the tokens their new numbers in place, and drops those with −1. A word after a dropped one follows nothing. */
function renumber({ tokens, lengths }: Scan, numbers: Int32Array): Uint32Array {
  let to = 0;
  for (let text = 0, from = 0; text < lengths.length; text++) {
    const first = to;
    for (let kept = 0, end = from + lengths[text]; from < end; from++) {
      const token = tokens[from];
      const number = numbers[token >>> 1];
      tokens[to] = (number << 1) | (token & kept);
      to += kept = ~number >>> 31;
    }
    lengths[text] = to - first;
  }
  return tokens.slice(0, to);
}

/** Turns patents' texts into the words that topics and scores are made from, without stop words and numerals. */
export function readWords({ texts: given, settings = {} }: WordRequest): ReadWords {
  const { lemmas = true, clean = true, stopWords = null } = settings;
  const spell = lemmas ? lemmaOf : (word: string): string => word;
  const stopList = new StopList(stopWords, spell);
  const { texts, foreign } = clean ? cleanPatents(given) : { texts: given, foreign: [] };
  const scan = scanTexts(texts);
  const spelled = scan.words.map(spell);
  stopList.markPhrases(scan, spelled, 2 * spelled.length);

  const words: string[] = [];
  const numbers = new Int32Array(spelled.length + 1).fill(-1);
  spelled.forEach((word, at) => {
    if (!isNumeral(word) && !stopList.words.has(word)) numbers[at] = words.push(word) - 1;
  });
  return { words, tokens: renumber(scan, numbers), lengths: scan.lengths, foreign };
}
