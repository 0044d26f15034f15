import { withRoom } from '../compute/with-room.js';
import { KeyIndex } from '../corpus/pipeline/key-index.js';
import { TextList } from './text-list.js';

/**
 * Numbers lemmas 0, 1, 2, … with one look-up each, and keeps their text outside the heap. This is on the main thread,
 * where `PhraseIndex`, which looks up every word, would take longer than all the rest of the study.
 */
export class Lemmas {
  /** Each lemma's length in words. */
  words = new Uint8Array(0);
  private readonly keys = new KeyIndex();
  private readonly texts = new TextList();

  get size(): number {
    return this.keys.size;
  }

  add(lemma: string): number {
    const next = this.keys.size;
    const number = this.keys.add(lemma);
    if (number < next) return number;
    this.texts.push(lemma);
    this.words = withRoom(this.words, number + 1);
    let words = 1;
    for (let at = 0; at < lemma.length; at++) if (lemma[at] === ' ') words++;
    this.words[number] = Math.min(words, 255);
    return number;
  }

  /** The lemma's number, or −1. */
  find(lemma: string): number {
    return this.keys.find(lemma);
  }

  text(number: number): string {
    return this.texts.at(number);
  }
}
