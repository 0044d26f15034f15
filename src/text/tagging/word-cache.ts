import { scramble } from '../../compute/random.js';
import { Vocabulary } from '../vocabulary.js';
import { describeWord, type Word } from './word.js';

/** Spellings past which a thread starts afresh, which bounds its memory. */
const MOST_SPELLINGS = 300_000;

/** Describes each spelling once. A word's facts follow from its spelling alone, so no result depends on the cache. */
export class WordCache {
  readonly words: Word[] = [];
  private readonly lemmas = new Vocabulary();
  /** Open addressing; a slot is two numbers: a spelling's hash, and its place in `words` plus one. */
  private slots = new Int32Array(1 << 12);

  /** The word spelled from `start` up to `end`, found without copying it out of the text. */
  wordAt(text: string, start: number, end: number): Word {
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193) + 1;
    hash = scramble(hash) | 0;
    const { slots, words } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; slots[slot + 1] > 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const word = words[slots[slot + 1] - 1];
      const spelling = word.text;
      let same = spelling.length === end - start ? 0 : -1;
      while (same >= 0 && same < spelling.length && spelling.charCodeAt(same) === text.charCodeAt(start + same)) same++;
      if (same === spelling.length) return word;
    }
    return this.add(text.slice(start, end), hash);
  }

  private add(slice: string, hash: number): Word {
    // A copy, because a slice would keep its whole text alive.
    const word = describeWord(Buffer.from(slice, 'utf16le').toString('utf16le'));
    word.lemmaId = this.lemmas.add(word.lemma);
    this.words.push(word);
    if (4 * this.words.length > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] > 0) this.place(old[slot], old[slot + 1]);
    }
    this.place(hash, this.words.length);
    return word;
  }

  private place(hash: number, entry: number): void {
    const mask = this.slots.length - 2;
    let slot = hash & mask;
    while (this.slots[slot + 1] > 0) slot = (slot + 2) & mask;
    this.slots[slot] = hash;
    this.slots[slot + 1] = entry;
  }
}

let cache = new WordCache();

/** This thread's cache. Its lemmas' numbers hold until the next call. */
export function openWordCache(): WordCache {
  if (cache.words.length > MOST_SPELLINGS) cache = new WordCache();
  return cache;
}
