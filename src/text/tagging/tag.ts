/**
 * Settles the words that can be a verb or part of a noun phrase. General taggers slip on these in patents, whose
 * sentences often lack a main verb and stack participles: "a signal processing unit coupled to drive means".
 */
import { wordSet } from '../word-set.js';
import { Tag } from './lexicon.js';
import type { Token } from './tokenize.js';
import { Form } from './word.js';

const { adjective, adverb, auxiliary, conjunction, determiner, noun, number, particle } = Tag;
const { preposition, pronoun, punctuation, subordinator, verb } = Tag;

/** Participles that join two noun phrases, as in "a layer containing silicon", and are never inside one. */
const LINKING = wordSet(`
  allowing based called causing comprising concerning containing corresponding defining describing employing enabling
  exhibiting featuring following having identifying including incorporating indicating involving named permitting
  possessing providing regarding relating representing requiring resulting specifying used using utilizing utilising
`);
const RELATIVE = wordSet('that which who');
const OBJECT = wordSet('it them itself themselves whether how one');
const MODAL = wordSet('can cannot could do does may might must shall should will would');
const BEFORE_GERUND = wordSet('for by without when while after before upon thereby');

const can = ({ word }: Token, tag: number): boolean => (word.tags & (1 << tag)) !== 0;
const isNominal = ({ tag }: Token): boolean => tag === noun || tag === adjective;
const isPlural = ({ word, tag }: Token): boolean => tag === noun && word.form === Form.s;
/** Whether the word after this one must belong to a noun phrase. */
const opensPhrase = ({ tag }: Token): boolean => tag === determiner || tag === adjective;
const startsObject = ({ tag, word }: Token): boolean => tag === determiner || (word.stop && OBJECT.has(word.lower));
/** Whether a word that has not been settled yet could carry a noun phrase on. */
const continuesPhrase = (token: Token): boolean =>
  !token.word.stop && (isNominal(token) || (token.tag === verb && token.word.form !== Form.ed && can(token, noun)));

/** A word's neighbours: those before it are settled, those after it have their most likely tag. */
interface Context {
  /** The nearest word before it that is no adverb. */
  before: Token;
  twoBefore: Token;
  next: Token;
  twoNext: Token;
  /** Whether the clause has had no finite verb so far. */
  lacksVerb: boolean;
}

function tagPastParticiple(token: Token, { before, next, twoNext }: Context): number {
  if (before.tag === determiner && !RELATIVE.has(before.word.lower)) return adjective;
  const modifies = continuesPhrase(next) || (next.word.form === Form.ed && continuesPhrase(twoNext));
  if (!modifies || before.tag === auxiliary || before.tag === pronoun || isPlural(before)) return verb;
  if (before.tag !== noun) return LINKING.has(token.word.lower) && token.word.lower !== 'based' ? verb : adjective;
  if (next.tag === adjective && twoNext.tag === preposition) return verb; // "a plate mounted adjacent to"
  return token.word.lower === 'based' || !LINKING.has(token.word.lower) ? adjective : verb;
}

function tagGerund(token: Token, { before, twoBefore, next, twoNext }: Context): number {
  const usual = token.word.tag;
  if (before.tag === determiner) return continuesPhrase(next) && usual === verb ? adjective : noun;
  if (startsObject(next) || LINKING.has(token.word.lower)) return verb;
  if (next.word.lower === 'of') return noun;
  if (before.tag === adjective) return noun;
  if (before.tag === noun) {
    if (isPlural(before) && usual === verb) return verb;
    if (next.tag === noun || next.word.lower === 'means') return noun;
    if (next.tag === punctuation || next.tag === auxiliary || next.tag === conjunction) return noun;
    return next.tag === verb ? noun : usual;
  }
  if (before.tag === auxiliary) return verb;
  if (!continuesPhrase(next)) return next.tag === punctuation || next.tag === auxiliary ? noun : usual;
  const action = BEFORE_GERUND.has(before.word.lower) || twoBefore.word.lemma === 'method';
  if (action) return verb;
  if (usual === noun || before.tag === number) return noun;
  const named =
    next.tag === noun && (before.tag === verb || (before.tag === preposition && before.word.lower !== 'of'));
  return named && before.word.lemma !== 'include' && before.word.lemma !== 'comprise' && twoNext.tag !== noun
    ? adjective
    : verb;
}

function tagThirdPerson(token: Token, { before, next, lacksVerb }: Context): number {
  const usual = token.word.tag;
  if (before.tag === pronoun || startsObject(next))
    return opensPhrase(before) && !can(before, noun) && before.word.lower !== 'each' ? noun : verb;
  if (opensPhrase(before) || before.tag === preposition || before.tag === verb || before.tag === particle) return noun;
  if (next.tag === auxiliary || next.word.lower === 'of') return noun;
  if (next.tag === punctuation || next.tag === verb)
    return before.tag === noun && lacksVerb && usual === verb && next.word.form === Form.ing ? verb : noun;
  if (before.tag !== noun) return isNominal(next) && !next.word.stop && before.word.lower !== '.' ? verb : usual;
  if (next.tag === noun || next.tag === number) return usual === verb || lacksVerb ? verb : noun;
  if (next.tag === adjective) return usual === verb || (lacksVerb && !next.word.lower.endsWith('ble')) ? verb : noun;
  return lacksVerb ? usual : noun;
}

function tagBaseForm(token: Token, { before, twoBefore, next, lacksVerb }: Context): number {
  const usual = token.word.tag;
  const nominal = usual !== verb ? usual : can(token, noun) || continuesPhrase(next) ? noun : verb;
  if (before.tag === auxiliary) return MODAL.has(before.word.lower) ? verb : usual;
  if (before.word.lower === 'to') {
    const infinitive =
      usual === verb || startsObject(next) || (continuesPhrase(next) && !TO_NOUN.has(twoBefore.word.lemma));
    return infinitive ? verb : usual;
  }
  if (before.tag === pronoun) return usual === verb || isPlural(twoBefore) || before.word.lower === 'we' ? verb : usual;
  if (opensPhrase(before) || before.tag === preposition) return nominal;
  if (isPlural(before))
    return usual === verb || startsObject(next) || (lacksVerb && continuesPhrase(next)) ? verb : usual;
  if (before.tag === noun) return usual === verb && startsObject(next) ? verb : nominal;
  if (startsObject(next)) return verb;
  return before.tag === verb || before.tag === number ? nominal : usual;
}

/** Words after which "to" leads to a noun, not to an infinitive. */
const TO_NOUN = wordSet(`
  access according adjacent applicable applied approach attached compared connected corresponding coupled directed due
  exposed pertain prior relate related relating relative respect response responsive similar subjected
`);

const byForm = [tagBaseForm, tagThirdPerson, tagPastParticiple, tagGerund];

function tagWord(token: Token, context: Context): number {
  const { word } = token;
  const { before, next, twoNext } = context;
  if (word.stop) {
    if (RELATIVE.has(word.lower))
      return before.tag === noun || next.tag === verb || word.lower !== 'that' ? pronoun : subordinator;
    // "a well region", "an oil can", "the least squares"
    return before.tag === determiner && word.lower === 'well' && next.word.form !== Form.ed ? noun : word.tag;
  }
  if (word.lower.endsWith("'s")) return word.capitalised ? adjective : determiner;
  // A capital inside a sentence, or in a title, marks a name.
  if (
    word.capitalised &&
    word.form === Form.base &&
    before.tag !== punctuation &&
    word.tag === verb &&
    before.word.lower !== 'to'
  )
    return noun;
  let tag = word.tag;
  if (can(token, verb) && word.tags !== 1 << verb) tag = byForm[word.form](token, context);
  else if (
    tag === verb &&
    word.form <= Form.s &&
    before.tag === determiner &&
    before.word.lower !== 'each' &&
    before.word.lower !== 'this'
  )
    tag = noun;
  else if (
    tag === verb &&
    word.form === Form.base &&
    (before.tag === adjective || (before.tag === noun && !isPlural(before))) &&
    !startsObject(next)
  )
    tag = noun;
  if (tag === adverb && opensPhrase(before) && next.tag === noun && !word.lower.endsWith('ly')) return adjective;
  if (tag !== adjective || !can(token, noun) || word.form === Form.ed) return tag;
  // An adjective that ends its phrase is a noun: "emits light", "a mobile terminal".
  const listed = (next.tag === conjunction || next.word.lower === ',') && twoNext.tag === adjective;
  const ends = !continuesPhrase(next) && !listed && !(next.word.form === Form.ed && continuesPhrase(twoNext));
  return ends && before.tag !== auxiliary && next.word.lower !== 'to' && before.tag !== conjunction ? noun : tag;
}

/** Gives each token its part of speech in its sentence. `edge` stands for what lies beyond the text. */
export function tagTokens(tokens: Token[], edge: Token): void {
  const context: Context = { before: edge, twoBefore: edge, next: edge, twoNext: edge, lacksVerb: true };
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token.tag !== punctuation) {
      context.next = at + 1 < tokens.length ? tokens[at + 1] : edge;
      context.twoNext = at + 2 < tokens.length ? tokens[at + 2] : edge;
      token.tag = tagWord(token, context);
    }
    const { tag, word } = token;
    if (tag === auxiliary || (tag === verb && word.form <= Form.s && context.before.word.lower !== 'to'))
      context.lacksVerb = false;
    else if (tag === subordinator || word.lower === '.' || word.lower === ';') context.lacksVerb = true;
    if (tag === adverb || word.lower === 'not') continue;
    context.twoBefore = context.before;
    context.before = token;
  }
}
