import { withRoom } from '../compute/arrays.js';
import { KeyIndex } from '../corpus/pipeline/key-index.js';

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * Numbers lemmas 0, 1, 2, … with one look-up each, and keeps their text outside the heap. This is on the main thread,
 * where `PhraseIndex`, which looks up every word, would take longer than all the rest of the study.
 */
export class Lemmas {
  /** Each lemma's length in words. */
  words = new Uint8Array(0);
  private readonly keys = new KeyIndex();
  private bytes = new Uint8Array(0);
  private starts = new Uint32Array(1);

  get size(): number {
    return this.keys.size;
  }

  add(lemma: string): number {
    const next = this.keys.size;
    const number = this.keys.add(lemma);
    if (number < next) return number;
    const start = this.starts[number];
    this.bytes = withRoom(this.bytes, start + 3 * lemma.length);
    this.starts = withRoom(this.starts, number + 2);
    this.words = withRoom(this.words, number + 1);
    this.starts[number + 1] = start + encoder.encodeInto(lemma, this.bytes.subarray(start)).written;
    let words = 1;
    for (let at = 0; at < lemma.length; at++) if (lemma[at] === ' ') words++;
    this.words[number] = Math.min(words, 255);
    return number;
  }

  text(number: number): string {
    return decoder.decode(this.bytes.subarray(this.starts[number], this.starts[number + 1]));
  }
}
