import { openKernel } from '../compute/wasm.js';
import { defineTask } from '../run/task.js';
import { Scanner } from './scanner.js';

/** The words of some texts, numbered within this batch. */
export interface ScannedWords {
  /** The distinct words in UTF-8, each followed by a line feed. */
  spellings: Uint8Array;
  /** 2 × the word's number, plus 1 if it directly follows the token before it. */
  tokens: Uint32Array;
  /** The number of tokens of each text. */
  lengths: Uint32Array;
}

/** Words that look like reference numerals. */
const NOT_NUMERALS = `2d 3d 4d 2-d 3-d 2g 3g 4g 5g 6g p-n n-p p-i-n a-d d-a x-y
  802.1x 802.1q 802.3 802.11 802.11a 802.11b 802.11g 802.11n 802.15.4 802.16`;
const NOT_ASCII = /[A-Za-z]?[^\0-\x7f]+/g;

/** Lower-cases a run of non-ASCII characters, and leaves only letters, digits and ASCII in it. */
function foldRun(run: string): string {
  return run
    .replace(/[\p{Cf}]/gu, '')
    .replace(/[\p{So}\p{Sk}]/gu, ';')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\p{Z}/gu, ' ')
    .replace(/[^\p{L}\p{M}\p{N}\0-\x7f]/gu, ';');
}

/** A word as the scanner would spell it. */
export function foldWord(word: string): string {
  return word.replace(NOT_ASCII, foldRun).toLowerCase();
}

/** Splits texts into lower-case words and drops stop words and numbers. Hyphenated and chemical names stay whole. */
export function scanWords({ texts, stopWords }: { texts: string[]; stopWords: readonly string[] }): ScannedWords {
  const folds = new Map<string, string>();
  const foldOnce = (run: string): string => folds.get(run) ?? (folds.set(run, foldRun(run)).get(run) as string);
  const fold = (text: string): string =>
    Buffer.byteLength(text) === text.length ? text : text.replace(NOT_ASCII, foldOnce);
  const scanner = new Scanner(openKernel('scan'));
  const [stopCount, spareCount] = [stopWords.join(' '), NOT_NUMERALS].map((list) => {
    scanner.scan([fold(list)]);
    return scanner.wordCount;
  });
  const { tokens, lengths } = scanner.scan(texts.map(fold), { stopCount, spareCount });
  return { spellings: scanner.spellings().slice(), tokens: tokens.slice(), lengths: lengths.slice() };
}

export const scanWordsTask = defineTask(import.meta.url, 'scanWordsTask', scanWords);
