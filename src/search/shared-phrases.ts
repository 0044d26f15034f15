/** Names what a hit has in common with its query, in the hit's own noun phrases. */
import { PairIndex } from '../compute/pair-index.js';
import { addTo } from '../similarity/neighbours/dot.js';
import type { WordRoles } from '../similarity/word-roles.js';
import type { Profiles } from './profiles.js';

/** The searched texts, with the spelling and the roles of their words. */
export interface Searched extends Profiles {
  words: string[];
  roles: Pick<WordRoles, 'isStock' | 'isNoun' | 'isModifier' | 'isName'>;
}

const MOST_PHRASES = 5;
const MOST_WORDS = 4;

/** A run of a text's tokens, from `from` up to `to`. */
interface Phrase {
  from: number;
  to: number;
  weight: number;
}

export class SharedPhrases {
  /** The query's weight for each term, and its pairs of adjacent stems. */
  private readonly asked: Float64Array;
  private readonly pairs = new PairIndex();
  private query = -1;
  /** For each stem, the last call that showed it. */
  private readonly shownIn: Uint32Array;
  private calls = 0;

  constructor(
    private readonly queries: Profiles,
    private readonly searched: Searched,
  ) {
    this.asked = new Float64Array(searched.vectors.termCount);
    this.shownIn = new Uint32Array(searched.words.length);
  }

  /** The phrases that both have, the weightiest first. Each adds a word that names something. */
  between(query: number, text: number): string[] {
    if (query !== this.query) this.turnTo(query);
    const { tokens, stems, words, roles } = this.searched;
    const call = ++this.calls;
    const shown: string[] = [];
    for (const { from, to } of this.phrasesOf(text).sort((one, other) => other.weight - one.weight)) {
      let isNew = false;
      for (let at = from; at < to; at++) {
        const word = tokens[at] >>> 1;
        isNew ||= this.shownIn[stems[word]] !== call && !roles.isStock[word];
        this.shownIn[stems[word]] = call;
      }
      if (!isNew) continue;
      let phrase = words[tokens[from] >>> 1];
      for (let at = from + 1; at < to; at++) phrase += ` ${words[tokens[at] >>> 1]}`;
      if (shown.push(phrase) === MOST_PHRASES) break;
    }
    return shown;
  }

  private turnTo(query: number): void {
    const { vectors, starts, tokens, stems } = this.queries;
    if (this.query >= 0) addTo(vectors, this.query, this.asked, -1);
    addTo(vectors, (this.query = query), this.asked);
    this.pairs.clear();
    for (let at = starts[query] + 1; at < starts[query + 1]; at++) {
      if (tokens[at] & 1) this.pairs.add(stems[tokens[at - 1] >>> 1], stems[tokens[at] >>> 1]);
    }
  }

  /**
   * From each shared noun, back over the words before it, as far as the query has them in the same order. A shared
   * adjective that is in no such phrase, as "convolutional" may be, stands alone and counts for less.
   */
  private phrasesOf(text: number): Phrase[] {
    const { starts, tokens, stems, roles } = this.searched;
    const phrases: Phrase[] = [];
    for (let last = starts[text + 1] - 1; last >= starts[text]; last--) {
      let word = tokens[last] >>> 1;
      if (this.asked[stems[word]] === 0) continue;
      if (!roles.isNoun[word]) {
        if (roles.isModifier[word] & roles.isName[word])
          phrases.push({ from: last, to: last + 1, weight: this.asked[stems[word]] / 2 });
        continue;
      }
      let [from, weight] = [last, this.asked[stems[word]]];
      for (; tokens[from] & 1 && last - from + 1 < MOST_WORDS; from--) {
        const before = tokens[from - 1] >>> 1;
        if (this.asked[stems[before]] === 0 || !roles.isModifier[before]) break;
        if (this.pairs.find(stems[before], stems[word]) < 0) break;
        weight += this.asked[stems[(word = before)]];
      }
      phrases.push({ from, to: last + 1, weight });
      last = from;
    }
    return phrases;
  }
}
