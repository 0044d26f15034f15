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

/** A token is covered by every occurrence of a chosen phrase, and claimed by one of them. */
const Use = { free: 0, covered: 1, claimed: 2 } as const;

function hasRoom(uses: number[], start: number, length: number, most: number): boolean {
  for (let at = start; at < start + length; at++) if (uses[at] > most) return false;
  return true;
}

/**
 * Claims one occurrence of a contender, unless better phrases have used them all up. A fragment needs words that no
 * better phrase covers. A whole phrase may share its words: "fuel cell stack" can follow "fuel cell".
 */
function claim({ from, to, occurrences, wholeCount }: Contender, uses: number[]): boolean {
  const length = to - from;
  const most = wholeCount > 0 ? Use.covered : Use.free;
  const start = hasRoom(uses, from, length, most) ? from : occurrences.find((at) => hasRoom(uses, at, length, most));
  if (start === undefined) return false;
  for (const first of occurrences) {
    for (let at = first; at < first + length; at++) uses[at] = first === start ? Use.claimed : uses[at] || Use.covered;
  }
  return true;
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

  const uses = new Array<number>(tokens.length).fill(Use.free);
  let wanted = typeof top === 'number' ? top : limitOf(top, countContentWords(document));
  for (const best of bestFirst(logOdds, 0, contenders.length)) {
    const span = contenders[best];
    if (!claim(span, uses)) continue;
    const chance = 1 / (1 + Math.exp(-logOdds[best]));
    const field = fieldOf(document, span.from);
    rows.add(spellingOf(document, span), lemmaOf(tokens, span), chance, field, tokens[span.from].start);
    if (--wanted === 0) break;
  }
  rows.endPatent();
}
