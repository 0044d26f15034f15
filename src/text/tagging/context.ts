import { Tag } from '../lexicon.js';
import type { Token } from './tokenize.js';
import { Form } from './parts-of-speech.js';

/** A word's neighbours: those before it are settled, those after it have their most likely tag. */
export interface Context {
  /** The nearest word before it that is no adverb. */
  before: Token;
  twoBefore: Token;
  next: Token;
  twoNext: Token;
  /** Whether the clause has had no finite verb so far. */
  lacksVerb: boolean;
}

const OBJECTS = new Set(['it', 'them', 'itself', 'themselves', 'whether', 'how', 'one']);

export const can = ({ word }: Token, tag: number): boolean => (word.tags & (1 << tag)) !== 0;

export const isNominal = ({ tag }: Token): boolean => tag === Tag.noun || tag === Tag.adjective;

export const isPlural = ({ word, tag }: Token): boolean => tag === Tag.noun && word.form === Form.s;

/** Whether the word after this one must belong to a noun phrase. */
export const opensPhrase = ({ tag }: Token): boolean => tag === Tag.determiner || tag === Tag.adjective;

/** Whether the word before this one is likely to be a verb with an object. */
export const startsObject = ({ tag, word }: Token): boolean =>
  tag === Tag.determiner || (word.stop && OBJECTS.has(word.lower));

/** Whether a word that has not been settled yet could carry a noun phrase on. */
export const continuesPhrase = (token: Token): boolean =>
  !token.word.stop &&
  (isNominal(token) || (token.tag === Tag.verb && token.word.form !== Form.ed && can(token, Tag.noun)));

/** The same, or a participle that does: the "rotatable" of "rotatable curved blade". */
export const leadsOn = ({ next, twoNext }: Context): boolean =>
  continuesPhrase(next) || (next.word.form === Form.ed && continuesPhrase(twoNext));
