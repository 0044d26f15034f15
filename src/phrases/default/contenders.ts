import { PairIndex } from '../../compute/pair-index.js';
import { Tag } from '../../text/tagging/lexicon.js';
import type { Span } from '../../text/tagging/noun-phrases.js';
import { lemmaOf, type TaggedDocument } from '../../text/tagging/tag-document.js';
import type { Token } from '../../text/tagging/tokenize.js';
import { NO_PHRASE } from '../phrase-index.js';
import { SOFTWARE_FORMULA, TERMS_WITH_CUT_WORDS } from './drafting.js';
import type { TraitTable } from './traits.js';

/** A phrase that the default method may choose: a noun phrase, or a part of one. Its span is its best occurrence. */
export interface Contender extends Span {
  /** The noun phrase around that occurrence. */
  within: Span;
  /** Where each occurrence starts. */
  occurrences: number[];
  /** How many of them are a whole noun phrase. */
  wholeCount: number;
}

const MOST_WORDS = 5;

/** The noun phrases with their drafting language cut away. */
function technicalSpans({ tokens, nounPhrases }: TaggedDocument, traits: TraitTable): Span[] {
  const spans: Span[] = [];
  const keep = (from: number, to: number): void => {
    while (to > from && (tokens[to - 1].tag !== Tag.noun || isReference(tokens, to - 1, traits))) to--;
    if (to === from) return;
    const formula = traits.of(tokens[to - 1].word).endsSoftwareFormula;
    if (!formula || !SOFTWARE_FORMULA.test(lemmaOf(tokens, { from, to }))) spans.push({ from, to });
  };
  for (const { from, to } of nounPhrases) {
    let start = from;
    for (let at = from; at < to; at++) {
      if (!traits.of(tokens[at].word).cut) continue;
      if (at + 1 < to && TERMS_WITH_CUT_WORDS.has(lemmaOf(tokens, { from: at, to: at + 2 }))) continue;
      keep(start, at);
      start = at + 1;
    }
    keep(start, to);
  }
  return spans;
}

function isReference(tokens: Token[], at: number, traits: TraitTable): boolean {
  return traits.of(tokens[at].word).label && !/^(?:vitamin|hepatitis|protein|type)$/.test(tokens[at - 1]?.word.lemma);
}

/** The distinct phrases of a patent that the default method chooses from, in order of first use. */
export function findContenders(document: TaggedDocument, traits: TraitTable): Contender[] {
  const { tokens } = document;
  const contenders: Contender[] = [];
  const phrases = new PairIndex();
  const byPhrase: (Contender | undefined)[] = [];
  for (const within of technicalSpans(document, traits)) {
    for (let to = within.to; to > within.from; to--) {
      if (tokens[to - 1].tag !== Tag.noun) continue;
      let phrase = NO_PHRASE;
      let specific = false;
      for (let from = to - 1; from >= within.from && to - from <= MOST_WORDS; from--) {
        const { word } = tokens[from];
        const { general, label } = traits.of(word);
        phrase = phrases.add(word.lemmaId, phrase);
        if (phrase === byPhrase.length) byPhrase.push(undefined);
        specific ||= !general && !label && tokens[from].tag !== Tag.adverb;
        if (!specific) continue;
        let contender = byPhrase[phrase];
        if (!contender)
          contenders.push((contender = byPhrase[phrase] = { from, to, within, occurrences: [], wholeCount: 0 }));
        contender.occurrences.push(from);
        const whole = from === within.from && to === within.to;
        if (whole && contender.wholeCount++ === 0) Object.assign(contender, { from, to, within });
      }
    }
  }
  return contenders;
}
