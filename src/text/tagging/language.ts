import { wordSet } from '../word-set.js';
import { Tag } from './lexicon.js';
import type { Token } from './tokenize.js';
import type { Word } from './word-cache.js';

/** Frequent words of the other languages that patents are published in with Latin letters. */
const FOREIGN = wordSet(`
  à al au aux av avec che com con da dans de dei del della dem den der des det di die du durch een ein eine einem einen
  einer eines el em en est et ett för für het ile ist jest la las le les los mit och oder og ou par para por pour
  procédé que qui se sich sur um uma un una und une van verfahren vorrichtung von voor wird y zu zum zur
`);
/** Greek is left out, because its single letters are common in English text. */
const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Common}])\p{L}|\p{sc=Greek}{3}/u;

/** A doubtful text has many unknown words but no other sign of being foreign, as a chemical title has. */
export type Language = 'english' | 'doubtful' | 'foreign';

/**
 * Whether a text reads as English. Unknown words alone prove little, since chemistry is full of them: they must come
 * with another script, another language's function words, or none of English's.
 */
export function languageOf(tokens: Token[]): Language {
  let words = 0;
  let unknown = 0;
  let english = 0;
  for (const { word } of tokens) {
    if (word.tag === Tag.punctuation || word.tag === Tag.number) continue;
    words++;
    if (!word.known) unknown++;
    else if (word.stop && word.text.length > 1) english++;
  }
  if (unknown <= 0.2 * words) return 'english';

  const shareOf = (test: (word: Word) => boolean): number =>
    tokens.reduce((sum, { word }) => sum + (test(word) ? word.text.length : 0), 0) /
    tokens.reduce((sum, { word }) => sum + word.text.length, 0);
  if (shareOf(({ text }) => OTHER_SCRIPT.test(text)) > 0.25) return 'foreign';
  const foreign = tokens.filter(({ word }) => !word.acronym && FOREIGN.has(word.lower)).length;
  const strange = shareOf(({ known, lower }) => !known && !FOREIGN.has(lower));
  if (foreign > english && (strange > 0.4 || foreign > 2 * english + 2)) return 'foreign';
  // A list of chemical names has no function words either, but it has digits and hyphens.
  const plain = shareOf(({ known, lower }) => !known && /^[\p{L}']+$/u.test(lower));
  const accented = shareOf(({ known, lower }) => !known && /[à-öø-ž]/.test(lower));
  return english <= 0.04 * words && plain > 0.6 && (words >= 12 || accented > 0.2) ? 'foreign' : 'doubtful';
}
