import { groupBy } from '../collections/group-by.js';
import { tokenize, type Token } from '../text/tagging/tokenize.js';
import { openWordCache } from '../text/tagging/word-cache.js';

/** A use of a phrase in a text. */
export interface Mark {
  start: number;
  end: number;
  /** Its position among the phrases. */
  phrase: number;
}

/** Singular and plural are one word, but CAN and LED are not "can" and "led". */
const isSameWord = ({ word }: Token, other?: Token): boolean =>
  word.lemmaId === other?.word.lemmaId &&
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
 * still have markup need their `tokens`.
 */
export function findMarks(texts: string[], phrases: string[], tokens?: Token[][]): Mark[][] {
  const cache = openWordCache();
  const fields = tokens ?? texts.map((text) => tokenize(text, cache));
  const patterns = phrases
    .map((spelling, phrase) => {
      let words: Token[] | undefined;
      texts.forEach((text, field) => (words ??= tokensSpelling(spelling, text, fields[field])));
      return { phrase, words: words ?? tokenize(spelling, cache) };
    })
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);
  const byFirstWord = groupBy(patterns, ({ words }) => words[0].word.lemmaId);
  return fields.map((field) => {
    const marks: Mark[] = [];
    for (let at = 0; at < field.length; at++) {
      const found = byFirstWord
        .get(field[at].word.lemmaId)
        ?.find(({ words }) => words.every((token, step) => isSameWord(token, field[at + step])));
      if (!found) continue;
      const { start } = field[at];
      at += found.words.length - 1;
      marks.push({ start, end: field[at].end, phrase: found.phrase });
    }
    return marks;
  });
}
