import type { Kernel } from '../compute/wasm.js';
import { InputError } from '../run/errors.js';

/** See `assembly/scan.ts`. */
interface ScanFunctions {
  begin(slots: number, slotCount: number, spellings: number, spellingStarts: number, room: number): void;
  scan(text: number, marks: number, fieldEnds: number, fieldCount: number, tokens: number): number;
  dropWords(stopCount: number, spareCount: number): void;
  renumber(tokens: number, fieldLengths: number, fieldCount: number): void;
  spelledBytes(): number;
  countWords(): number;
}

const SLOT_BYTES = 16;
/** The table is at most half full, so this is room for words of 16 bytes on average. */
const SPELLING_BYTES_PER_SLOT = 8;
const FEWEST_SLOTS = 2 ** 15;
const MOST_SLOTS = 2 ** 25;
const PADDING = 128;
const [FULL_STOP, SPACE] = Buffer.from('. ');

/** Splits text into words and numbers them as they come, in a hash table that grows. */
export class Scanner {
  private slotCount = FEWEST_SLOTS;
  private spellingsAt = 0;
  private scratchAt = 0;

  constructor(private readonly kernel: Kernel<ScanFunctions>) {
    this.begin();
  }

  get wordCount(): number {
    return this.kernel.call.countWords();
  }

  /** The words so far in UTF-8, each followed by a line feed. Valid until the next scan. */
  spellings(): Uint8Array {
    return this.kernel.view(Uint8Array, this.spellingsAt, this.kernel.call.spelledBytes());
  }

  /**
   * The texts' tokens, and how many each has, valid until the next scan. With `drop`, this is the last scan: the first
   * `stopCount` words go, and so do numerals that are not among the first `spareCount`.
   */
  scan(
    texts: (string | Uint8Array)[],
    drop?: { stopCount: number; spareCount: number },
  ): { tokens: Uint32Array; lengths: Uint32Array } {
    const { kernel } = this;
    const size = texts.reduce((sum, text) => sum + Buffer.byteLength(text) + 2, 0);
    const text = kernel.reset(this.scratchAt).reserve(size + PADDING);
    const marks = kernel.reserve(size / 8 + PADDING);
    const tokens = kernel.reserve(2 * size + PADDING);
    const ends = kernel.reserve(4 * texts.length);
    const lengths = kernel.view(Uint32Array, ends, texts.length);
    const bytes = Buffer.from(lengths.buffer, text, size + 2);
    let at = 0;
    texts.forEach((field, index) => {
      at += typeof field === 'string' ? bytes.write(field, at) : Buffer.from(field).copy(bytes, at);
      bytes[at++] = FULL_STOP;
      bytes[at++] = SPACE;
      lengths[index] = at;
    });
    bytes.write('x ', at);
    if (!kernel.call.scan(text, marks, ends, texts.length, tokens)) {
      this.grow();
      return this.scan(texts, drop);
    }
    if (drop) {
      kernel.call.dropWords(drop.stopCount, drop.spareCount);
      kernel.call.renumber(tokens, ends, texts.length);
    }
    return {
      tokens: kernel.view(
        Uint32Array,
        tokens,
        lengths.reduce((sum, length) => sum + length, 0),
      ),
      lengths,
    };
  }

  private begin(): void {
    const { kernel, slotCount } = this;
    const room = SPELLING_BYTES_PER_SLOT * slotCount;
    const slots = kernel.reset().zeros(SLOT_BYTES * slotCount);
    this.spellingsAt = kernel.reserve(room + PADDING);
    kernel.call.begin(slots, slotCount, this.spellingsAt, kernel.reserve(2 * slotCount + PADDING), room);
    this.scratchAt = kernel.reserve(0);
  }

  private grow(): void {
    if (this.slotCount === MOST_SLOTS) {
      throw new InputError('The patents have over 16 million distinct words. Read fewer classes or years at a time.');
    }
    const known = this.spellings().slice();
    this.slotCount *= 4;
    this.begin();
    this.scan([known]);
  }
}
