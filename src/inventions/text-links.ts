/** Links records by repeated text, word for word or nearly. */
import { agreeing, countValues, Groups, MOST_COUNTED, sharedGroups } from './groups.js';
import { firstsOf } from './hashes.js';
import { hasSeveralFamilies, type RecordClues } from './record-clues.js';
import { forLikelyPairs, sharedShare, SKETCH } from './sketches.js';
import { TELLING_WORDS, type FieldClues } from './text-clues.js';

/**
 * The least share of three-word runs that two abstracts, sets of claims and descriptions have in common if they are of
 * one invention. A company's descriptions of different inventions often share their larger part.
 */
const SAME_SHARES = [0.6, 0.6, 0.8];
/** A text that this many owners use is a form. One invention may pass through a few hands, or spellings of one name. */
const MANY_OWNERS = 3;
/** Few forms have this many words. */
const LONG_TEXT = 30;
/** A text that has this share of a title's words is about the same thing. */
const FITTING_SHARE = 0.33;

/** Sorting one number is far quicker than sorting by a function: a hash's highest bits, then a sketch's number. */
const NUMBER_RANGE = 2 ** 25;
const highPart = (key: number): number => Math.floor(key / NUMBER_RANGE) * NUMBER_RANGE;

/** For each record, the first whose field is the same or nearly so. */
function findCopies({ hash, length, sketches }: FieldClues, sameShare: number): Int32Array {
  const firsts = firstsOf(hash);
  const copies = new Groups(hash.length);
  const records = new Int32Array(sketches.length / SKETCH);
  const keys = new Float64Array(records.length);
  let distinct = 0;
  for (let record = 0, sketch = 0; record < hash.length; record++) {
    if (firsts[record] !== record) copies.join(firsts[record], record);
    if (length[record] < TELLING_WORDS) continue;
    if (firsts[record] === record) keys[distinct++] = highPart(hash[record]) + sketch;
    records[sketch++] = record;
  }
  // Each distinct text is taken once, in the order of the hashes, so that the order of the rows changes nothing.
  const order = new Int32Array(distinct);
  keys.subarray(0, distinct).sort();
  for (let turn = 0; turn < distinct; turn++) order[turn] = keys[turn] - highPart(keys[turn]);
  forLikelyPairs(sketches, order, (one, other) => {
    if (sharedShare(sketches, one, other) >= sameShare) copies.join(records[one], records[other]);
  });
  return copies.firsts;
}

/** Whether a shared text is about the records' invention, as opposed to a form such as a disclaimer. */
function isAboutThem(members: number[], { length, titleShare, isOfVariety }: FieldClues, clues: RecordClues): boolean {
  if (members.some((member) => length[member] < TELLING_WORDS || isOfVariety[member])) return false;
  const [titles, owners] = [countValues(members, clues.title), countValues(members, clues.owner)];
  if (titles === 1 && owners < MANY_OWNERS) return true;
  const isUsedByAll = owners > MANY_OWNERS && owners >= Math.min(0.75 * members.length, MOST_COUNTED);
  if (isUsedByAll && titles > 1) return false;
  const isLong = members.every((member) => length[member] >= LONG_TEXT);
  if (titles === 0) return owners < (isLong ? MANY_OWNERS : 2);
  const shares = members.filter((member) => clues.title[member] !== 0).map((member) => titleShare[member]);
  const mostHave = (least: number): boolean => 2 * shares.filter((share) => share >= least).length >= shares.length;
  if (mostHave(FITTING_SHARE)) return true;
  // The titles of continuations follow their claims, and may have little to do with the abstract that they repeat.
  if (!isLong && owners !== 1) return false;
  return mostHave(Number.MIN_VALUE) || (isLong && titles < MANY_OWNERS && owners < 2);
}

/** A short text or a form links only records that also have one title and, unless it fits that title, one owner. */
function linkByTitleToo(members: number[], { titleShare }: FieldClues, clues: RecordClues, groups: Groups): void {
  for (const titled of agreeing(members, clues.title)) {
    const fits = titled.every((member) => titleShare[member] >= FITTING_SHARE);
    const mayBeOne = countValues(titled, clues.owner) < (fits ? MANY_OWNERS : 2);
    for (const owned of mayBeOne ? [titled] : agreeing(titled, clues.owner)) groups.joinAll(owned);
  }
}

/** A company drafts related inventions from one text. Where the source tells them apart, "nearly" is not enough. */
function withinFamilies(members: number[], { hash }: FieldClues, clues: RecordClues): number[][] {
  const isLoner = (member: number): boolean => clues.familySize[member] === 1;
  if (!hasSeveralFamilies(members, clues) && members.filter(isLoner).length < 2) return [members];
  const ofOneSize = agreeing(members, clues.familySize).filter((same) => !hasSeveralFamilies(same, clues));
  // A family of one may still be an application and its grant.
  return [
    ...agreeing(members, hash),
    ...ofOneSize.flatMap((same) => (isLoner(same[0]) ? agreeing(same, clues.title) : [same])),
  ];
}

export function linkByText(fields: FieldClues[], clues: RecordClues, groups: Groups): void {
  fields.forEach((field, at) => {
    if (!field.length.some(Boolean)) return;
    for (const copies of sharedGroups(findCopies(field, SAME_SHARES[at]))) {
      // The words of a design only list its drawings, and those of a plant its traits.
      const members = copies.filter((member) => !clues.isDesignOrPlant[member]);
      for (const set of withinFamilies(members, field, clues)) {
        // Numbered families are apart even with one text, unless they have one title too, as a continuation in part has.
        if (countValues(set, clues.family) < 2 && isAboutThem(set, field, clues)) groups.joinAll(set);
        else linkByTitleToo(set, field, clues, groups);
      }
    }
  });
}
