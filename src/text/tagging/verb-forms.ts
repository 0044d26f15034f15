/**
 * Settles the words that can be a verb or part of a noun phrase. General taggers slip on these in patents, whose
 * sentences often lack a main verb and stack participles: "a signal processing unit coupled to drive means".
 */
import { wordSet } from '../word-set.js';
import {
  can,
  continuesPhrase,
  isNominal,
  isPlural,
  leadsOn,
  opensPhrase,
  startsObject,
  type Context,
} from './context.js';
import { Tag } from '../lexicon.js';
import type { Token } from './tokenize.js';
import { Form } from './parts-of-speech.js';

const { adjective, adverb, auxiliary, conjunction, determiner, noun, number, particle } = Tag;
const { preposition, pronoun, punctuation, verb } = Tag;

/** Participles that join two noun phrases, as in "a layer containing silicon", and are never inside one. */
const LINKING = wordSet(`
  allowing called causing concerning containing corresponding defining describing employing enabling exhibiting
  featuring following identifying incorporating indicating involving named permitting possessing providing regarding
  relating representing requiring resulting specifying used utilizing utilising
`);
const MODAL = wordSet('can cannot could do does may might must shall should will would');
/** Words after which an -ing form is an action, as in "for cooling engines". */
const BEFORE_ACTION = wordSet('after before by comprise for include of upon when while without');
/** Words after which "to" leads to a noun, not to an infinitive. */
const TO_NOUN = wordSet(`
  access according adjacent applicable applied approach attached compared connected corresponding coupled directed due
  exposed pertain prior relate related relating relative respect response responsive similar subjected
`);

/** "a buried layer", "a light activated switch", but "a layer formed on". */
function tagPastParticiple({ word }: Token, context: Context): number {
  const { before, next, twoNext } = context;
  if (before.tag === determiner) return adjective;
  if (!leadsOn(context) || before.tag === auxiliary || before.tag === pronoun || isPlural(before)) return verb;
  const placed = before.tag === noun && next.tag === adjective && twoNext.tag === preposition; // "mounted flush with"
  return placed || LINKING.has(word.lower) ? verb : adjective;
}

/** "a signal processing unit", "wet etching", but "a rod extending from" and "for processing signals". */
function tagGerund({ word }: Token, { before, next, twoNext }: Context): number {
  const usual = word.tag;
  if (before.tag === determiner && before.word.lower !== 'each') {
    return continuesPhrase(next) && usual === verb ? adjective : noun;
  }
  if (startsObject(next) || before.tag === auxiliary || LINKING.has(word.lower)) return verb;
  if (next.word.lower === 'of' || before.tag === adjective) return noun;
  if (before.tag === noun) {
    if (isPlural(before) && usual === verb) return verb;
    return [noun, punctuation, auxiliary, conjunction, verb].includes(next.tag as typeof noun) ? noun : usual;
  }
  const afterCue = BEFORE_ACTION.has(before.word.lemma);
  if (!continuesPhrase(next)) {
    if (next.word.lower === ',' && twoNext.tag === preposition) return verb; // "receiving, by a server, a request"
    return next.tag === auxiliary || (next.tag === punctuation && before.tag === preposition) ? noun : usual;
  }
  if (afterCue) return before.word.lower === 'of' ? usual : verb;
  if (usual === noun || before.tag === number) return noun;
  return next.tag === noun && twoNext.tag !== noun && (before.tag === verb || before.tag === preposition)
    ? adjective
    : verb;
}

/** "the unit controls a valve", but "the engine controls are". */
function tagThirdPerson({ word }: Token, { before, next, lacksVerb }: Context): number {
  const usual = word.tag;
  if (before.tag === pronoun || before.word.lower === 'that') return verb;
  if (startsObject(next))
    return opensPhrase(before) && !can(before, noun) && before.word.lower !== 'each' ? noun : verb;
  if (opensPhrase(before) || before.tag === preposition || before.tag === verb || before.tag === particle) return noun;
  if (next.tag === auxiliary || next.tag === punctuation || next.word.lower === 'of') return noun;
  if (next.tag === verb) return before.tag === noun && lacksVerb && next.word.form === Form.ing ? usual : noun;
  if (before.tag !== noun) return isNominal(next) && !next.word.stop && before.word.lower !== '.' ? verb : usual;
  if (next.tag === noun || next.tag === number) return lacksVerb ? verb : usual;
  if (next.tag === adjective) return lacksVerb && !next.word.lower.endsWith('ble') ? verb : usual;
  return lacksVerb ? usual : noun;
}

/** "to control the valve", "sensors monitor flow", but "a control signal". */
function tagBaseForm(token: Token, { before, twoBefore, next, lacksVerb }: Context): number {
  const usual = token.word.tag;
  const nominal = usual !== verb ? usual : can(token, noun) || continuesPhrase(next) ? noun : verb;
  if (before.tag === auxiliary) return MODAL.has(before.word.lower) ? verb : usual;
  if (before.word.lower === 'to') {
    const purpose = continuesPhrase(next) || twoBefore.word.form === Form.ed; // "configured to mate with"
    return startsObject(next) || (purpose && !TO_NOUN.has(twoBefore.word.lemma)) ? verb : usual;
  }
  if (before.tag === pronoun) return isPlural(twoBefore) || before.word.lower === 'we' ? verb : usual;
  if (opensPhrase(before) || before.tag === preposition) return nominal;
  if (isPlural(before)) return startsObject(next) || (lacksVerb && continuesPhrase(next)) ? verb : usual;
  if (before.tag === noun) {
    const completes =
      lacksVerb && next.word.lower !== 'of' && [preposition, adverb, particle].includes(next.tag as typeof adverb);
    return usual === verb && (completes || startsObject(next)) ? verb : nominal;
  }
  if (startsObject(next)) return verb;
  return before.tag === verb || before.tag === number ? nominal : usual;
}

/** A word that the lexicon knows only as a verb may still be a modifier: "a transmit signal", "an enable line". */
function tagSoleVerb({ word }: Token, { before, next }: Context): number {
  if (word.form > Form.s || startsObject(next)) return verb;
  if (before.tag === determiner) return before.word.lower === 'each' || before.word.lower === 'this' ? verb : noun;
  return word.form === Form.base && isNominal(before) && !isPlural(before) && continuesPhrase(next) ? noun : verb;
}

/** The part of speech of a word that can be a verb. */
export function tagVerbForm(token: Token, context: Context): number {
  const { tags, form } = token.word;
  if (tags === 1 << verb) return tagSoleVerb(token, context);
  if (form === Form.base) return tagBaseForm(token, context);
  if (form === Form.s) return tagThirdPerson(token, context);
  return form === Form.ed ? tagPastParticiple(token, context) : tagGerund(token, context);
}
