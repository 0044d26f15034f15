/** The noun phrases of coded texts, found from the lexicon and from which words stand side by side. */
import { withRoom } from '../compute/arrays.js';
import { PairIndex } from '../compute/pair-index.js';
import type { WordRoles } from '../similarity/word-roles.js';
import type { Texts } from './subjects.js';

const MOST_WORDS = 4;
/** Only so many words of a text are read: about a title and an abstract. */
const OPENING = 160;

/** A phrase is numbered as its word is or, from the number of words on, as a word before a shorter phrase. */
export class Candidates {
  /** Text t has the distinct phrases from `starts[t]` up to `starts[t + 1]`. */
  private readonly starts: Uint32Array;
  private phrases = new Uint32Array(1024);
  private readonly longer = new PairIndex();
  private readonly wordCount: number;
  /** For each phrase: the texts that have it, its uses, and those of them in which no noun follows. */
  users: Uint32Array;
  private uses: Uint32Array;
  private endings: Uint32Array;

  constructor(
    { starts, tokens }: Texts,
    members: ArrayLike<number>,
    { isNoun, isModifier }: Pick<WordRoles, 'isNoun' | 'isModifier'>,
  ) {
    const wordCount = (this.wordCount = isNoun.length);
    this.starts = new Uint32Array(members.length + 1);
    let [users, uses, endings, lastSeenIn] = [0, 0, 0, 0].map(() => new Uint32Array(wordCount));
    for (let text = 1, size = 0; text <= members.length; this.starts[text++] = size) {
      const first = starts[members[text - 1]];
      const end = Math.min(starts[members[text - 1] + 1], first + OPENING);
      const room = wordCount + this.longer.size + MOST_WORDS * OPENING;
      if (room > users.length)
        [users, uses, endings, lastSeenIn] = [users, uses, endings, lastSeenIn].map((counts) => withRoom(counts, room));
      const phrases = (this.phrases = withRoom(this.phrases, size + MOST_WORDS * OPENING));
      for (let head = first; head < end; head++) {
        let phrase = tokens[head] >>> 1;
        if (!isNoun[phrase]) continue;
        const isEnding = head + 1 < end && tokens[head + 1] & isNoun[tokens[head + 1] >>> 1] ? 0 : 1;
        for (let at = head; ; phrase = wordCount + this.longer.add(tokens[--at] >>> 1, phrase)) {
          uses[phrase]++;
          endings[phrase] += isEnding;
          if (lastSeenIn[phrase] !== text) {
            lastSeenIn[phrase] = text;
            users[phrase]++;
            phrases[size++] = phrase;
          }
          if (at === first || head - at + 1 === MOST_WORDS || !(tokens[at] & isModifier[tokens[at - 1] >>> 1])) break;
        }
      }
    }
    [this.users, this.uses, this.endings] = [users, uses, endings];
  }

  of(text: number): Uint32Array {
    return this.phrases.subarray(this.starts[text], this.starts[text + 1]);
  }

  wordsOf(phrase: number): number[] {
    const pair = phrase - this.wordCount;
    return pair < 0 ? [phrase] : [this.longer.first(pair), ...this.wordsOf(this.longer.second(pair))];
  }

  /** The share of a phrase's uses in which it stands whole: low for "fuel" where the texts say "fuel cell". */
  wholeness(phrase: number): number {
    return this.endings[phrase] / this.uses[phrase];
  }
}
