import { PairIndex } from '../compute/pair-index.js';
import { Vocabulary } from '../text/vocabulary.js';

/** What follows a phrase's last word, and what is found for a phrase that is not there. */
export const NO_PHRASE = -1;

/** Phrases as plain data. Phrase p is the word `words[firstWords[p]]` and then phrase `rests[p]`, an earlier one. */
export interface PhraseList {
  words: string[];
  firstWords: Int32Array;
  rests: Int32Array;
}

/** Pairs of a first word's number and the rest's number as plain data. */
export function listPhrases(words: string[], pairs: PairIndex): PhraseList {
  const firstWords = new Int32Array(pairs.size);
  const rests = new Int32Array(pairs.size);
  for (let phrase = 0; phrase < pairs.size; phrase++) {
    firstWords[phrase] = pairs.first(phrase);
    rests[phrase] = pairs.second(phrase);
  }
  return { words, firstWords, rests };
}

/** The words of a listed phrase, joined by spaces. */
export function phraseText({ words, firstWords, rests }: PhraseList, phrase: number): string {
  let text = words[firstWords[phrase]];
  for (let rest = rests[phrase]; rest !== NO_PHRASE; rest = rests[rest]) text += ` ${words[firstWords[rest]]}`;
  return text;
}

/**
 * Numbers phrases, tens of millions of them, in about 20 bytes each outside the JavaScript heap. A phrase's endings
 * get numbers too ("cell" with "fuel cell"), so not every number below `size` was added by itself.
 */
export class PhraseIndex {
  readonly vocabulary = new Vocabulary();
  /** Each phrase as the number of its first word and the number of the rest. */
  readonly pairs = new PairIndex();

  get size(): number {
    return this.pairs.size;
  }

  /** The number of a lemma such as "fuel cell". */
  add(lemma: string): number {
    return lemma.split(' ').reduceRight((rest, word) => this.pairs.add(this.vocabulary.add(word), rest), NO_PHRASE);
  }

  text(phrase: number): string {
    const rest = this.pairs.second(phrase);
    const word = this.vocabulary.words[this.pairs.first(phrase)];
    return rest === NO_PHRASE ? word : `${word} ${this.text(rest)}`;
  }
}
