import { FIELD_COUNT } from '../text/read-words.js';
import { startsOf, type CodedRecords } from './coded-records.js';
import { hashWords, joinHalves } from './hashes.js';
import type { RecordClues } from './record-clues.js';
import { emptySketches, sketchText } from './sketches.js';

/** What is kept of one field, such as the abstract. All but the sketches are for each record. */
export type FieldClues = {
  /** Of its runs of words; 0 if it has too few. */
  hash: Float64Array;
  length: Uint32Array;
  /** The share of the title's words that the field has; 1 if there are none. */
  titleShare: Float32Array;
  /** 1 if it is about a plant variety. Breeders use one text for all of theirs, and change only a code. */
  isOfVariety: Uint8Array;
  /** One for each record whose field is telling, in order. */
  sketches: Int32Array;
};

/** Fewer words say nothing of an invention. */
const FEWEST_WORDS = 4;
/** From this many words on, a text tells an invention without the help of its title. */
export const TELLING_WORDS = 12;
/** A text says what it is about within this many words. */
const OPENING = 1000;
const VARIETY_WORDS = hashWords(['seed', 'plant', 'variety', 'cultivar', 'inbred']);

/** Notes of each word that a record has it. */
function markWords(tokens: Uint32Array, lastSeenIn: Int32Array, record: number): void {
  for (let at = 0; at < tokens.length; at++) lastSeenIn[tokens[at] >>> 1] = record;
}

function fieldCluesOf(
  { hashes, sizes, tokens, lengths }: CodedRecords,
  starts: Uint32Array,
  field: number,
): FieldClues {
  const size = lengths.length / FIELD_COUNT;
  const length = new Uint32Array(size);
  let telling = 0;
  for (let record = 0; record < size; record++) {
    length[record] = lengths[FIELD_COUNT * record + field];
    if (length[record] >= TELLING_WORDS) telling++;
  }
  const hash = new Float64Array(size);
  const titleShare = new Float32Array(size);
  const isOfVariety = new Uint8Array(size);
  const [sketches, unkept] = [emptySketches(telling), emptySketches(1)];
  const lastSeenIn = new Int32Array(hashes.length).fill(-1);
  const [seed, plant, ...kinds] = VARIETY_WORDS.map((word) => hashes.indexOf(word));
  const has = (word: number, record: number): boolean => word >= 0 && lastSeenIn[word] === record;
  for (let record = 0, sketched = 0; record < size; record++) {
    if (length[record] < FEWEST_WORDS) continue;
    const title = FIELD_COUNT * record;
    const text = tokens.subarray(starts[title + field], starts[title + field + 1]);
    hash[record] =
      length[record] < TELLING_WORDS
        ? sketchText(text, hashes, unkept, 0)
        : sketchText(text, hashes, sketches, sketched++);
    markWords(text.length > OPENING ? text.subarray(0, OPENING) : text, lastSeenIn, record);
    let found = 0;
    let sought = 0;
    for (let at = starts[title]; at < starts[title + 1]; at++) {
      if (sizes[tokens[at] >>> 1] === 0) continue;
      sought++;
      if (has(tokens[at] >>> 1, record)) found++;
    }
    titleShare[record] = sought === 0 ? 1 : found / sought;
    if (has(seed, record) && has(plant, record) && kinds.some((word) => has(word, record))) isOfVariety[record] = 1;
  }
  return { hash, length, titleShare, isOfVariety, sketches };
}

/** For each record, the number of its field's sketch, or −1. */
export function sketchNumbersOf({ length }: FieldClues): Int32Array {
  let count = 0;
  return new Int32Array(length).map((words) => (words >= TELLING_WORDS ? count++ : -1));
}

/** Titles as their own words, so that "improved" or "systems and methods for" parts no record from its invention. */
function withTitleWords(clues: RecordClues, { hashes, sizes, tokens }: CodedRecords, starts: Uint32Array): RecordClues {
  const [title, titleSize] = [clues.title.slice(), clues.titleSize.slice()];
  for (let record = 0; record < title.length; record++) {
    const from = starts[FIELD_COUNT * record];
    const to = starts[FIELD_COUNT * record + 1];
    if (from === to) continue;
    let low = clues.titleDigits[record] | 0;
    let high = 0;
    let size = 0;
    for (let at = from; at < to; at++) size += sizes[tokens[at] >>> 1];
    for (let at = from; at < to; at++) {
      const word = tokens[at] >>> 1;
      // A title of stock words alone is told by those.
      if (sizes[word] === 0 && size > 0) continue;
      low = Math.imul(low ^ (low >>> 15) ^ hashes[word], 0x2c1b3c6d);
      high = Math.imul((high ^ (high >>> 13)) + hashes[word], 0x297a2d39);
    }
    titleSize[record] = size;
    title[record] = joinHalves(low, high);
  }
  return { ...clues, title, titleSize };
}

/** All that is needed of some records to find their inventions. */
export interface Clues {
  records: RecordClues;
  /** Of the abstract, the claims and the description. */
  fields: FieldClues[];
}

export function cluesOf(records: RecordClues, coded: CodedRecords): Clues {
  const starts = startsOf(coded);
  return {
    records: withTitleWords(records, coded, starts),
    fields: [1, 2, 3].map((field) => fieldCluesOf(coded, starts, field)),
  };
}
