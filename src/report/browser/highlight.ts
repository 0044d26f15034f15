import { findMarks, type Token } from '../../phrases/marks.js';
import { element, type Child } from './dom.js';

/** The page has no lexicon, so any ending that may be a plural's is dropped, and every word may be an everyday one. */
function split(text: string): Token[] {
  const isShouted = !/\p{Ll}/u.test(text) && text.includes(' ');
  return Array.from(text.matchAll(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*|\S/gu), ({ 0: written, index }) => ({
    word: {
      lemma: written.toLowerCase().replace(/(?<=..)(?:ies|(?<=[sxh])es|(?<![su])s|(?<=[sxh])e|ie|y)$/, ''),
      acronym: !isShouted && /\p{Lu}{2}/u.test(written),
      known: true,
    },
    start: index,
    end: index + written.length,
  }));
}

/** Each text with the phrases marked in it. */
export function highlight(texts: string[], phrases: string[]): Child[] {
  return findMarks(texts, phrases, split).map((marks, at) => withMarks(texts[at], marks));
}

export function withMarks(text: string, marks: { start: number; end: number }[]): Child {
  const pieces = marks.map(({ start, end }, at) => [
    text.slice(marks[at - 1]?.end ?? 0, start),
    element('mark', {}, text.slice(start, end)),
  ]);
  return [pieces, text.slice(marks.at(-1)?.end ?? 0)];
}
