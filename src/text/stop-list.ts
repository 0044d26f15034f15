import { groupBy } from '../collections/group-by.js';
import { scanTexts, type Scan } from './scanner.js';
import { BUILT_IN_STOP_WORDS } from './stop-words.js';

/** The words and the phrases to drop, as the scanner and `spell` give their words. */
export class StopList {
  readonly words = new Set<string>();
  /** Their words, each with 1 if it directly follows the one before. */
  private readonly phrases: { word: string; adjacent: number }[][] = [];

  constructor(entries: readonly string[] | null, spell: (word: string) => string) {
    const { words, tokens, lengths } = scanTexts(entries ?? BUILT_IN_STOP_WORDS);
    let at = 0;
    for (const length of lengths) {
      const own = tokens.subarray(at, (at += length));
      const phrase = Array.from(own, (token) => ({ word: spell(words[token >>> 1]), adjacent: token & 1 }));
      if (length > 0) this.words.add(phrase.map(({ word }) => word).join('-'));
      if (length > 1) this.phrases.push(phrase);
    }
  }

  /** Replaces the tokens of every stop phrase by `dropped`. `spelled` has the scan's words as `spell` gave them. */
  markPhrases({ tokens, lengths }: Scan, spelled: string[], dropped: number): void {
    if (this.phrases.length === 0) return;
    const startingWith = groupBy(this.phrases, ([first]) => first.word);
    const candidates = spelled.map((word) => startingWith.get(word));
    let end = 0;
    for (const length of lengths) {
      let [at, until] = [end, end];
      for (end += length; at < end; at++) {
        for (const phrase of candidates[tokens[at] >>> 1] ?? []) {
          const fits = ({ word, adjacent }: (typeof phrase)[number], step: number): boolean =>
            step === 0 || (spelled[tokens[at + step] >>> 1] === word && (tokens[at + step] & 1) >= adjacent);
          if (at + phrase.length <= end && phrase.every(fits)) until = Math.max(until, at + phrase.length);
        }
        if (at < until) tokens[at] = dropped;
      }
    }
  }
}
