import { can, leadsOn, opensPhrase, type Context } from './context.js';
import { Tag } from '../lexicon.js';
import type { Token } from './tokenize.js';
import { tagVerbForm } from './verb-forms.js';
import { Form } from './parts-of-speech.js';

const { adjective, adverb, auxiliary, conjunction, determiner, noun, pronoun, punctuation, subordinator, verb } = Tag;

/** An adjective that ends its phrase is a noun: "emits light", "a mobile terminal". */
function tagAdjective(context: Context): number {
  const { before, next, twoNext } = context;
  const listed = (next.tag === conjunction || next.word.lower === ',') && twoNext.tag === adjective;
  const predicate = before.tag === auxiliary || before.tag === conjunction || next.word.lower === 'to';
  return listed || predicate || leadsOn(context) ? adjective : noun;
}

function tagStopWord({ word }: Token, { before, next }: Context): number {
  if (word.lower === 'that') return before.tag === noun || next.tag === verb ? pronoun : subordinator;
  if (word.lower === 'which' || word.lower === 'who') return pronoun;
  if (word.lower !== 'well') return word.tag;
  // "an oil well", but "as well as" and "a well known"
  return (opensPhrase(before) || before.tag === noun) && next.word.form !== Form.ed ? noun : adverb;
}

function tagWord(token: Token, context: Context): number {
  const { word } = token;
  const { before, next } = context;
  if (word.stop) return tagStopWord(token, context);
  if (word.tags === 1 << word.tag && word.tag !== verb) return word.tag;
  if (next.tag === determiner && can(token, Tag.preposition) && !opensPhrase(before)) return Tag.preposition; // "past the"
  // A capital inside a sentence marks a name.
  const named = word.capitalised && word.form === Form.base && before.tag !== punctuation && before.word.lower !== 'to';
  const tag = named && word.tag === verb ? noun : can(token, verb) ? tagVerbForm(token, context) : word.tag;
  if (tag === adverb) return opensPhrase(before) && next.tag === noun ? adjective : adverb;
  return tag === adjective && word.form !== Form.ed && can(token, noun) ? tagAdjective(context) : tag;
}

/** Gives each token its part of speech in its sentence. `edge` stands for what lies beyond the text. */
export function tagTokens(tokens: Token[], edge: Token): void {
  const context: Context = { before: edge, twoBefore: edge, next: edge, twoNext: edge, lacksVerb: true };
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const { word } = token;
    if (token.tag === punctuation) {
      context.lacksVerb ||= word.lower === '.' || word.lower === ';';
    } else {
      context.next = at + 1 < tokens.length ? tokens[at + 1] : edge;
      context.twoNext = at + 2 < tokens.length ? tokens[at + 2] : edge;
      const tag = (token.tag = tagWord(token, context));
      if (tag === adverb) continue;
      const finite = tag === auxiliary || (tag === verb && word.form <= Form.s && context.before.word.lower !== 'to');
      context.lacksVerb = tag === subordinator || (context.lacksVerb && !finite);
    }
    context.twoBefore = context.before;
    context.before = token;
  }
}
