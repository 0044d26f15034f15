import { Tag } from '../../text/lexicon.js';
import type { TaggedDocument } from '../../text/tagging/tag-document.js';
import type { Token } from '../../text/tagging/tokenize.js';
import type { Contender } from './contenders.js';
import type { Traits } from './traits.js';

/** What the default method weighs. None names a phrase or a field of technology. */
// prettier-ignore
export const FEATURES = [
  'bias', 'oneWord', 'twoWords', 'allNouns', 'headLength', 'abbreviation', 'hyphenated',
  'generalWords', 'commonFirstWord', 'commonAdjective', 'classifyingAdjective', 'adverbFirst',
  'whole', 'wholeUses', 'uses', 'wordUses', 'headUses', 'repeatedAdjective', 'titleWords', 'share', 'wordsBefore',
  'lostNoun', 'lostGeneralWord', 'lostClassifier', 'lostHead', 'lostGeneralHead',
  'afterThe', 'afterA', 'afterPreposition', 'beforeOf', 'bracketed', 'listed',
  'oneCommonWord', 'oneAbbreviation', 'oneWholeWord',
] as const;

export type Feature = (typeof FEATURES)[number];

const column = Object.fromEntries(FEATURES.map((name, at) => [name, at])) as Record<Feature, number>;

/** A patent with its tokens' traits, which also hold how it uses each lemma. */
export interface Reading extends Pick<TaggedDocument, 'tokens'> {
  traits: Traits[];
}

const LOGARITHMS = Float32Array.from({ length: 1024 }, (_, count) => Math.log(count));
const log = (count: number): number => (count < LOGARITHMS.length ? LOGARITHMS[count] : Math.log(count));
const joins = ({ tag, word }: Token): boolean => tag === Tag.conjunction || word.lower === ',';

function describeWords(row: Float32Array, { from, to, occurrences }: Contender, { tokens, traits }: Reading): void {
  const length = to - from;
  const { tag } = tokens[from];
  const first = traits[from];
  row[column.bias] = 1;
  row[column.oneWord] = +(length === 1);
  row[column.twoWords] = +(length === 2);
  row[column.allNouns] = 1;
  for (let at = from; at < to; at++) {
    if (tokens[at].tag !== Tag.noun) row[column.allNouns] = 0;
    if (tokens[at].word.acronym) row[column.abbreviation] = 1;
    if (traits[at].hyphenated) row[column.hyphenated] = 1;
    if (traits[at].general) row[column.generalWords] += 1 / length;
    if (traits[at].inTitle) row[column.titleWords] += 1 / length;
    row[column.wordUses] += log(traits[at].uses) / length;
  }
  row[column.headLength] = log(tokens[to - 1].word.lemma.length);
  row[column.headUses] = log(traits[to - 1].uses);
  row[column.commonFirstWord] = first.commonness;
  row[column.adverbFirst] = +(tag === Tag.adverb);
  if (tag !== Tag.adjective) return;
  row[column.commonAdjective] = first.commonness;
  row[column.classifyingAdjective] = +first.classifying;
  row[column.repeatedAdjective] = +(first.uses > occurrences.length);
}

/** What a part of a noun phrase leaves out of it. */
function describeLoss(row: Float32Array, { from, to, within }: Contender, { tokens, traits }: Reading): void {
  if (from > within.from) {
    row[column.lostNoun] = +(tokens[from - 1].tag === Tag.noun);
    row[column.lostGeneralWord] = +traits[from - 1].general;
    row[column.lostClassifier] = +(tokens[from - 1].tag === Tag.adjective && traits[from - 1].classifying);
  }
  row[column.lostHead] = +(to < within.to);
  row[column.lostGeneralHead] = +(to + 1 === within.to && traits[to].general);
}

function describeUse(row: Float32Array, { from, to, occurrences, wholeCount }: Contender, { tokens }: Reading): void {
  row[column.whole] = +(wholeCount > 0);
  row[column.wholeUses] = log(wholeCount || 1);
  row[column.uses] = log(occurrences.length);
  row[column.share] = occurrences[0] / tokens.length;
  row[column.wordsBefore] = log(1 + occurrences[0]);
  for (const at of occurrences) {
    if (at === 0) continue;
    const { tag, word } = tokens[at - 1];
    if (tag === Tag.preposition) row[column.afterPreposition] = 1;
    else if (word.lower === 'the' || word.lower === 'said') row[column.afterThe] = 1;
    else if (word.lower === 'a' || word.lower === 'an') row[column.afterA] = 1;
  }
  row[column.beforeOf] = +(tokens[to].word.lower === 'of');
  row[column.bracketed] = +(from > 0 && tokens[from - 1].word.lower === '(');
  row[column.listed] = +(joins(tokens[to]) || (from > 0 && joins(tokens[from - 1])));
}

/** Fills `row` with a contender's value of each of `FEATURES`. */
export function describeContender(row: Float32Array, contender: Contender, reading: Reading): Float32Array {
  for (let at = 0; at < row.length; at++) row[at] = 0;
  describeWords(row, contender, reading);
  describeLoss(row, contender, reading);
  describeUse(row, contender, reading);
  row[column.oneCommonWord] = row[column.oneWord] * row[column.commonFirstWord];
  row[column.oneAbbreviation] = row[column.oneWord] * row[column.abbreviation];
  row[column.oneWholeWord] = row[column.oneWord] * row[column.whole];
  return row;
}
