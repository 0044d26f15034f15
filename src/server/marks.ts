import { groupBy } from '../collections/group-by.js';
import type { FoundPhrase } from '../phrases/phrase-extractor.js';
import { tagDocument } from '../text/tagging/tag-document.js';
import type { Token } from '../text/tagging/tokenize.js';
import { openWordCache } from '../text/tagging/word-cache.js';

type Mark = Pick<FoundPhrase, 'start' | 'end'>;

/** Singular and plural are one word, but CAN and LED are not "can" and "led". */
const isSameWord = ({ word }: Token, other?: Token): boolean =>
  word.lemma === other?.word.lemma &&
  (word.acronym === other.word.acronym || !(word.known || other.word.known) || word.lemma.length > 4);

/** Every use of the phrases in their text, in order. Where two start together, the longer wins. */
export function findMarks(text: string, phrases: Mark[]): Mark[] {
  const tokens = tagDocument([text], openWordCache()).tokens.filter(({ start, end }) => end > start);
  const patterns = phrases
    .map(({ start, end }) => tokens.filter((token) => token.start >= start && token.end <= end))
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length);
  const byFirstWord = groupBy(patterns, ([first]) => first.word.lemma);
  const marks: Mark[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const found = byFirstWord
      .get(tokens[at].word.lemma)
      ?.find((pattern) => pattern.every((token, step) => isSameWord(token, tokens[at + step])));
    if (!found) continue;
    marks.push({ start: tokens[at].start, end: tokens[at + found.length - 1].end });
    at += found.length - 1;
  }
  return marks;
}
