import { countContentWords, fieldOf, lemmaOf, spellingOf } from '../../text/tagging/tag-document.js';
import type { TaggedDocument } from '../../text/tagging/tag-document.js';
import { limitOf, type RowCollector, type Top } from '../rows.js';
import { bestFirst } from '../select.js';
import { findContenders, type Contender } from './contenders.js';
import { describeContender, FEATURES } from './features.js';
import type { TraitTable } from './traits.js';

export interface Choice {
  table: TraitTable;
  /** One for each of `FEATURES`. */
  weights: Float64Array;
  top: Top;
}

const row = new Float32Array(FEATURES.length);

/** Claims the words of one occurrence of a contender, if it has one that no better phrase has claimed. */
function claim({ from, to, occurrences }: Contender, taken: boolean[]): boolean {
  const length = to - from;
  for (let tried = -1; tried < occurrences.length; tried++) {
    const start = tried < 0 ? from : occurrences[tried];
    let free = 0;
    while (free < length && !taken[start + free]) free++;
    if (free < length) continue;
    for (let at = start; at < start + length; at++) taken[at] = true;
    return true;
  }
  return false;
}

/**
 * Adds the default method's phrases for one patent. The score is the chance that a person would mark the phrase, by
 * logistic regression. A phrase that the text uses only inside or across better ones is passed over.
 */
export function chooseTechnology(document: TaggedDocument, rows: RowCollector, { table, weights, top }: Choice): void {
  const { tokens } = document;
  const reading = { tokens, traits: table.read(document) };
  const contenders = findContenders(document, reading.traits);
  const logOdds: number[] = [];
  for (const contender of contenders) {
    describeContender(row, contender, reading);
    let sum = 0;
    for (let feature = 0; feature < row.length; feature++) sum += weights[feature] * row[feature];
    logOdds.push(sum);
  }

  const taken = new Array<boolean>(tokens.length).fill(false);
  let wanted = typeof top === 'number' ? top : limitOf(top, countContentWords(document));
  for (const best of bestFirst(logOdds, 0, contenders.length)) {
    const span = contenders[best];
    if (!claim(span, taken)) continue;
    const chance = 1 / (1 + Math.exp(-logOdds[best]));
    const field = fieldOf(document, span.from);
    rows.add(spellingOf(document, span), lemmaOf(tokens, span), chance, field, tokens[span.from].start);
    if (--wanted === 0) break;
  }
  rows.endPatent();
}
