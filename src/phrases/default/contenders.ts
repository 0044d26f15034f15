import { PairIndex } from '../../compute/pair-index.js';
import { Tag } from '../../text/lexicon.js';
import type { Span } from '../../text/tagging/noun-phrases.js';
import { lemmaOf, type TaggedDocument } from '../../text/tagging/tag-document.js';
import { NO_PHRASE } from '../phrase-index.js';
import { LETTERED, STOCK_PHRASE, TERMS_WITH_CUT_WORDS } from '../../text/drafting.js';
import type { Traits } from './traits.js';

/** A phrase that the default method may choose: a noun phrase or a part of one. Its span is its best occurrence. */
export interface Contender extends Span {
  /** The noun phrase around that occurrence. */
  within: Span;
  /** Where each occurrence starts. */
  occurrences: number[];
  /** How many of them are a whole noun phrase. */
  wholeCount: number;
}

const MOST_WORDS = 5;
const phrases = new PairIndex();

/** The noun phrases with their drafting language cut away. */
function technicalSpans({ tokens, nounPhrases }: TaggedDocument, traits: Traits[]): Span[] {
  const spans: Span[] = [];
  const isReference = (at: number): boolean => traits[at].label && !LETTERED.has(tokens[at - 1]?.word.lemma);
  const keep = (from: number, to: number): void => {
    while (to > from && (tokens[to - 1].tag !== Tag.noun || isReference(to - 1))) to--;
    if (to === from) return;
    const span = { from, to };
    if (!traits[to - 1].endsStockPhrase || !STOCK_PHRASE.test(lemmaOf(tokens, span))) spans.push(span);
  };
  for (const { from, to } of nounPhrases) {
    let start = from;
    for (let at = from; at < to; at++) {
      if (!traits[at].cut) continue;
      if (at + 1 < to && TERMS_WITH_CUT_WORDS.has(lemmaOf(tokens, { from: at, to: at + 2 }))) continue;
      keep(start, at);
      start = at + 1;
    }
    keep(start, to);
  }
  return spans;
}

/** The distinct phrases of a patent that the default method chooses from. Each has a word that is not general. */
export function findContenders(document: TaggedDocument, traits: Traits[]): Contender[] {
  const { tokens } = document;
  const contenders: Contender[] = [];
  const byPhrase: (Contender | null)[] = [];
  phrases.clear();
  for (const within of technicalSpans(document, traits)) {
    for (let to = within.to; to > within.from; to--) {
      if (tokens[to - 1].tag !== Tag.noun || (traits[to - 1].cut && to - 1 === within.from)) continue;
      let phrase = NO_PHRASE;
      let specific = false;
      for (let from = to - 1; from >= within.from && to - from <= MOST_WORDS; from--) {
        const { general, generalModifier, label } = traits[from];
        phrase = phrases.add(tokens[from].word.lemmaId, phrase);
        if (phrase === byPhrase.length) byPhrase.push(null);
        specific ||= !(from === to - 1 ? general : generalModifier) && !label && tokens[from].tag !== Tag.adverb;
        if (!specific) continue;
        const whole = from === within.from && to === within.to;
        const known = byPhrase[phrase];
        if (!known) {
          contenders.push((byPhrase[phrase] = { from, to, within, occurrences: [from], wholeCount: +whole }));
          continue;
        }
        known.occurrences.push(from);
        if (!whole || known.wholeCount++ > 0) continue;
        known.from = from;
        known.to = to;
        known.within = within;
      }
    }
  }
  return contenders;
}
