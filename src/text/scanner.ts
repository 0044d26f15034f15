import { openKernel } from '../compute/wasm.js';
import { InputError } from '../run/errors.js';
import { textFolder } from './fold.js';

/** See `assembly/scan.ts`. */
interface ScanFunctions {
  begin(slots: number, slotCount: number, spellings: number, spellingStarts: number, room: number): void;
  scan(text: number, marks: number, fieldEnds: number, fieldCount: number, tokens: number): number;
  spelledBytes(): number;
}

/** Some texts as numbered words. */
export interface Scan {
  words: string[];
  /** 2 × the word's number, plus 1 if it directly follows the token before it. */
  tokens: Uint32Array;
  /** The number of tokens of each text. */
  lengths: Uint32Array;
}

const SLOT_BYTES = 16;
/** The table is at most half full, so this is room for words of 16 bytes on average. */
const SPELLING_BYTES_PER_SLOT = 8;
const FEWEST_SLOTS = 2 ** 16;
const MOST_SLOTS = 2 ** 24;
const PADDING = 128;
const [FULL_STOP, SPACE] = Buffer.from('. ');

function scanInto(slotCount: number, texts: string[]): Scan | null {
  const kernel = openKernel<ScanFunctions>('scan');
  const room = SPELLING_BYTES_PER_SLOT * slotCount;
  const slots = kernel.zeros(SLOT_BYTES * slotCount);
  const spellings = kernel.reserve(room + PADDING);
  kernel.call.begin(slots, slotCount, spellings, kernel.reserve(2 * slotCount + PADDING), room);

  const size = texts.reduce((sum, text) => sum + Buffer.byteLength(text) + 2, 0);
  const text = kernel.reserve(size + PADDING);
  const marks = kernel.reserve(size / 8 + PADDING);
  const tokens = kernel.reserve(2 * size + PADDING);
  const ends = kernel.reserve(4 * texts.length);
  const lengths = kernel.view(Uint32Array, ends, texts.length);
  const bytes = Buffer.from(lengths.buffer, text, size + 2);
  let at = 0;
  texts.forEach((field, index) => {
    at += bytes.write(field, at);
    bytes[at++] = FULL_STOP;
    bytes[at++] = SPACE;
    lengths[index] = at;
  });
  bytes.write('x ', at);
  if (!kernel.call.scan(text, marks, ends, texts.length, tokens)) return null;
  const tokenCount = lengths.reduce((sum, length) => sum + length, 0);
  return {
    words: Buffer.from(lengths.buffer, spellings, kernel.call.spelledBytes()).toString().split('\n').slice(0, -1),
    tokens: kernel.view(Uint32Array, tokens, tokenCount),
    lengths: lengths.slice(),
  };
}

/**
 * Splits texts into lower-case words. Hyphenated and chemical names stay whole. The tokens lie in this thread's
 * scratch memory, and hold until the next scan.
 */
export function scanTexts(texts: readonly string[]): Scan {
  if (texts.length === 0) return { words: [], tokens: new Uint32Array(), lengths: new Uint32Array() };
  const folded = texts.map(textFolder());
  for (let slotCount = FEWEST_SLOTS; slotCount <= MOST_SLOTS; slotCount *= 4) {
    const scan = scanInto(slotCount, folded);
    if (scan) return scan;
  }
  throw new InputError('One patent has millions of distinct words, so it is hardly text. Leave it out.');
}
