import { openKernel } from '../compute/wasm.js';
import { defineTask } from '../run/task.js';

interface ScanKernel {
  begin(slots: number, slotCount: number, spellings: number, spellingStarts: number): void;
  scan(text: number, marks: number, fieldEnds: number, fieldCount: number, tokens: number): number;
  spelledBytes(): number;
  renumber(tokens: number, fieldLengths: number, fieldCount: number, newNumbers: number): number;
}

/** The words of some texts, numbered within this batch. */
export interface ScannedWords {
  /** The distinct words, separated by line feeds. */
  words: string;
  /** 2 × the word's number, plus 1 if it directly follows the token before it. */
  tokens: Uint32Array;
  /** The number of tokens of each text. */
  lengths: Uint32Array;
}

/** A number, a lone letter, or a reference numeral or a range of them, such as 102a-c. */
const NUMERAL = /^(?:[\d.,]*[a-z]?)(?:-[\d.,]*[a-z]?)*$/;
/** Words that look like reference numerals. */
const NOT_NUMERAL = /^(?:[2-6][dg]|[23]-d|p-n|n-p|p-i-n|a-d|d-a|x-y|802\.\d+[a-z]?)$/;
const NOT_ASCII = /[A-Za-z]?[^\0-\x7f]+/g;
const SLOT_BYTES = 16;
const PADDING = 128;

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
  const folded = texts.map((text) => text.replace(NOT_ASCII, foldOnce));
  const size = folded.reduce((sum, text) => sum + Buffer.byteLength(text) + 2, 0);

  for (let slotCount = 1 << 16; ; slotCount *= 4) {
    const kernel = openKernel<ScanKernel>('scan');
    const text = kernel.reserve(size + PADDING);
    const marks = kernel.reserve(size / 8 + PADDING);
    const tokens = kernel.reserve(2 * size + PADDING);
    const spellings = kernel.reserve(size + PADDING);
    const perWord = kernel.reserve(2 * slotCount + PADDING);
    const lengths = kernel.reserve(4 * texts.length);
    kernel.call.begin(kernel.zeros(SLOT_BYTES * slotCount), slotCount, spellings, perWord);

    const memory = Buffer.from(kernel.view(Uint8Array, 0, 0).buffer);
    const ends = kernel.view(Uint32Array, lengths, texts.length);
    let at = text;
    folded.forEach((field, index) => {
      at += memory.write(field, at, text + size - at);
      at += memory.write('. ', at, 2);
      ends[index] = at - text;
    });
    memory.write('x ', at, 2);
    if (!kernel.call.scan(text, marks, lengths, texts.length, tokens)) continue;

    const stop = new Set(stopWords);
    const all = memory.toString('utf8', spellings, spellings + kernel.call.spelledBytes()).split('\n');
    const newNumbers = kernel.view(Int32Array, perWord, all.length);
    const kept: string[] = [];
    all.forEach((word, number) => {
      newNumbers[number] =
        !stop.has(word) && (!NUMERAL.test(word) || NOT_NUMERAL.test(word)) ? kept.push(word) - 1 : -1;
    });
    const tokenCount = kernel.call.renumber(tokens, lengths, texts.length, perWord);
    return {
      words: kept.join('\n'),
      tokens: kernel.view(Uint32Array, tokens, tokenCount).slice(),
      lengths: ends.slice(),
    };
  }
}

export const scanWordsTask = defineTask(import.meta.url, 'scanWordsTask', scanWords);
