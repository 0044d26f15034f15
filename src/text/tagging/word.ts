import { foldWord } from '../fold.js';
import { ENGLISH_STOP_WORDS } from '../stop-words.js';
import { singularOf } from '../lemma.js';
import { lookUp, Tag } from '../lexicon.js';
import { Form, formOf, only, tagsOf, type Tags } from './parts-of-speech.js';

/** All that is known of a spelling outside any sentence. */
export interface Word extends Tags {
  text: string;
  lower: string;
  /** Lower case and singular. */
  lemma: string;
  /** Numbers the lemma within this thread's cache. */
  lemmaId: number;
  form: number;
  /** In the lexicon, or ending in a word that is. */
  known: boolean;
  stop: boolean;
  capitalised: boolean;
  /** Two or more capitals, as in LED, LEDs or Li2MnO3. */
  acronym: boolean;
}

const STOP_WORDS = new Set([...ENGLISH_STOP_WORDS, 'said', 'and/or', 'or/and', '&']);
const TITLE_CASE_COMPOUND = /^\p{Lu}\p{Ll}+(?:[-/]\p{L}\p{Ll}*)+$/u;

function lemmaOfSpelling(text: string, lower: string, known: boolean): string {
  if (/\p{Lu}[\p{Lu}\d]s$/u.test(text)) return lower.slice(0, -1); // LEDs, APIs
  // CMOS, GPS and HTTPS are no plurals, but CELLS is.
  return /\p{Lu}.*S$/u.test(text) && text.length < (known ? 5 : 7) ? lower : singularOf(lower);
}

/** Works out a spelling's lemma and possible parts of speech. */
export function describeWord(text: string): Word {
  const isMark = text.length === 1 && !/[\p{L}\p{N}]/u.test(text);
  const lower = isMark ? text : foldWord(text.replace(/[’′]/g, "'").replace(/[–—\s]+/g, '-'));
  const acronym = /\p{Lu}.*\p{Lu}/u.test(text) && !TITLE_CASE_COMPOUND.test(text);
  const capitalised = /^\p{Lu}/u.test(text);
  const known = lookUp(lower.slice(lower.lastIndexOf('-') + 1)) !== undefined;
  const lemma = lemmaOfSpelling(text, lower, known);
  // LED, CAN and IT are not the words that they spell.
  const abbreviation = acronym && text.replace(/s$/, '').length < 5 && !/^(?:AND|OR|THE)$/.test(text);
  const stop = !abbreviation && STOP_WORDS.has(lower);
  const form = abbreviation && lemma === lower ? Form.base : formOf(lower, lemma);
  // "Parkinson's" is part of a name, while "the user's" only leads up to one.
  const owner = lower.endsWith("'s") && only(capitalised ? Tag.adjective : Tag.determiner);
  const { tag, tags } = owner || (abbreviation ? only(Tag.noun) : tagsOf(lower, lemma, form, stop));
  return { text, lower, lemma, lemmaId: -1, tag, tags, form, known, stop, capitalised, acronym };
}
