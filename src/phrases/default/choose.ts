import {
  countContentWords,
  fieldOf,
  lemmaOf,
  spellingOf,
  type TaggedDocument,
} from '../../text/tagging/tag-document.js';
import { indices } from '../../tables/group.js';
import { limitOf, type RowCollector, type Top } from '../rows.js';
import { findContenders, type Contender } from './contenders.js';
import { describeContenders, FEATURES } from './features.js';
import type { TraitTable } from './traits.js';

/** For each row of features, the chance that a person would mark the phrase, by logistic regression. */
export function chancesOf(features: Float32Array, weights: ArrayLike<number>): Float64Array {
  const chances = new Float64Array(features.length / FEATURES.length);
  for (let row = 0, at = 0; row < chances.length; row++) {
    let logOdds = 0;
    for (let feature = 0; feature < FEATURES.length; feature++) logOdds += weights[feature] * features[at++];
    chances[row] = 1 / (1 + Math.exp(-logOdds));
  }
  return chances;
}

/** The best contenders, leaving out any that the text uses only inside or across better ones. */
export function pickContenders(contenders: Contender[], chances: Float64Array, limit: number): number[] {
  const taken = new Set<number>();
  const picked: number[] = [];
  for (const contender of indices(chances.length).sort((a, b) => chances[b] - chances[a])) {
    const { from, to, occurrences } = contenders[contender];
    const isFree = (start: number): boolean => indices(to - from).every((word) => !taken.has(start + word));
    const free = isFree(from) ? from : occurrences.find(isFree);
    if (free === undefined) continue;
    for (let at = free; at < free + to - from; at++) taken.add(at);
    if (picked.push(contender) === limit) break;
  }
  return picked;
}

/** Adds the default method's phrases for one patent. */
export function chooseTechnology(
  document: TaggedDocument,
  rows: RowCollector,
  { traits, weights, top }: { traits: TraitTable; weights: ArrayLike<number>; top: Top },
): void {
  const { tokens } = document;
  const contenders = findContenders(document, traits);
  const chances = chancesOf(describeContenders(document, contenders, traits), weights);
  for (const picked of pickContenders(contenders, chances, limitOf(top, countContentWords(document)))) {
    const span = contenders[picked];
    const field = fieldOf(document, span.from);
    rows.add(spellingOf(document, span), lemmaOf(tokens, span), chances[picked], field, tokens[span.from].start);
  }
  rows.endPatent();
}
