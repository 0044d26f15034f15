import type { Result } from '../tables/result.js';
import { splitWords } from '../text/tagging/tokenize.js';

const partsOf = (lemma: string): string[] => lemma.split(/[ /-]/);

/** The rows of a table of catchphrases that hold none of these words and phrases, in the singular or the plural. */
export function withoutWords(phrases: Result, words: readonly string[]): Result {
  if (words.length === 0) return phrases;
  const lemmasOf = (text: string): string[] => splitWords(text).flatMap(({ word }) => partsOf(word.lemma));
  const unwanted = new Set(words.map((text) => lemmasOf(text).join(' ')));
  function isWanted({ lemma }: { lemma: string }): boolean {
    const parts = partsOf(lemma);
    return !parts.some((_, from) =>
      parts.some((_, last) => last >= from && unwanted.has(parts.slice(from, last + 1).join(' '))),
    );
  }
  return Object.assign(phrases.filter(isWanted), { about: phrases.about });
}
