/** Finds phrases in texts. It needs no Node, and runs in the report's page too. */
import { groupBy } from '../collections/group-by.js';
import type { Word } from '../text/tagging/word.js';

/** A word or a sign of a text. */
export interface Token {
  word: Pick<Word, 'lemma' | 'acronym' | 'known'>;
  start: number;
  end: number;
}

/** A use of a phrase in a text. */
export interface Mark {
  start: number;
  end: number;
  /** Its position among the phrases. */
  phrase: number;
}

/** Singular and plural are one word, but CAN and LED are not "can" and "led". */
const isSameWord = ({ word }: Token, other?: Token): boolean =>
  word.lemma === other?.word.lemma &&
  (word.acronym === other.word.acronym || !(word.known || other.word.known) || word.lemma.length > 4);

/** The tokens where a text spells a phrase. They know what the phrase alone does not: whether its capitals matter. */
function tokensSpelling(phrase: string, text: string, tokens: Token[]): Token[] | undefined {
  let first = 0;
  for (let start = text.indexOf(phrase); start >= 0 && first < tokens.length; start = text.indexOf(phrase, start + 1)) {
    while (tokens[first]?.start < start) first++;
    let last = first;
    while (tokens[last]?.end < start + phrase.length) last++;
    if (tokens[first]?.start === start && tokens[last]?.end === start + phrase.length)
      return tokens.slice(first, last + 1);
  }
  return undefined;
}

/**
 * Every use of a patent's phrases in each of its texts, in order. Where two start together, the longer wins. Texts that
 * still have markup need their tokens as `fields`.
 */
export function findMarks(
  texts: string[],
  phrases: string[],
  split: (text: string) => Token[],
  fields = texts.map(split),
): Mark[][] {
  const patterns = phrases
    .map((spelling, phrase) => {
      let words: Token[] | undefined;
      texts.forEach((text, field) => (words ??= tokensSpelling(spelling, text, fields[field])));
      return { phrase, words: words ?? split(spelling) };
    })
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);
  const byFirstWord = groupBy(patterns, ({ words }) => words[0].word.lemma);
  return fields.map((field) => {
    const marks: Mark[] = [];
    for (let at = 0; at < field.length; at++) {
      const found = byFirstWord
        .get(field[at].word.lemma)
        ?.find(({ words }) => words.every((token, step) => isSameWord(token, field[at + step])));
      if (!found) continue;
      const { start } = field[at];
      at += found.words.length - 1;
      marks.push({ start, end: field[at].end, phrase: found.phrase });
    }
    return marks;
  });
}
