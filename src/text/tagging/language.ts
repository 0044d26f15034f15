import { wordSet } from '../word-set.js';
import { Tag } from './lexicon.js';
import type { Token } from './tokenize.js';

/** Frequent words of the other languages that patents are published in with Latin letters. */
const FOREIGN = wordSet(`
  à al au aux av avec che com con da dans de dei del della dem den der des det di die du durch een ein eine einem einen
  einer eines el em en est et ett för für het ile ist jest la las le les los mit och oder og ou par para por pour
  procédé que qui se sich sur um uma un una und une van verfahren vorrichtung von voor wird y zu zum zur
`);
/** Greek is left out, because its single letters are common in English text. */
const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Common}])\p{L}|\p{sc=Greek}{3}/u;

/**
 * Whether a text reads as English. Unknown words alone prove little, since chemistry is full of them: they must come
 * with another script, another language's function words, or none of English's.
 */
export function isEnglish(tokens: Token[]): boolean {
  let words = 0;
  let unknown = 0;
  let english = 0;
  for (const { word } of tokens) {
    if (word.tag === Tag.punctuation || word.tag === Tag.number) continue;
    words++;
    if (!word.known) unknown++;
    else if (word.stop && word.text.length > 1) english++;
  }
  if (unknown <= 0.2 * words) return true;

  let foreign = 0;
  let letters = 0;
  let foreignLetters = 0;
  let accented = 0;
  for (const { word } of tokens) {
    letters += word.text.length;
    if (OTHER_SCRIPT.test(word.text)) foreignLetters += word.text.length;
    if (!word.known && /[à-öø-ž]/.test(word.lower)) accented++;
    if (!word.acronym && FOREIGN.has(word.lower)) foreign++;
  }
  if (foreignLetters > 0.25 * letters || (foreign > english && words > 2)) return false;
  return !(english <= 0.04 * words && unknown > 0.6 * words && (words >= 12 || accented > 0.2 * words));
}
