import { FIELD_COUNT } from '../text/read-words.js';
import { hashWords, joinHalves } from './hashes.js';
import { SKETCH, sketchText } from './sketches.js';

/** The words of some records, end to end. */
export interface CodedRecords {
  /** Of each word's spelling, from `hashWords`. */
  hashes: Int32Array;
  /** 2 × the word's number, plus a bit that does not matter here. */
  tokens: Uint32Array;
  /** Four for each record: the tokens of its title, abstract, claims and description. */
  lengths: Uint32Array;
}

/** What is kept of one field, such as the abstract. All but the sketches are for each record. */
export type FieldClues = {
  /** Of its words in order; 0 if it has too few. */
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
const VARIETY_WORDS = hashWords(['seed', 'plant', 'variety', 'cultivar', 'inbred']);

function fieldCluesOf({ hashes, tokens, lengths }: CodedRecords, field: number): FieldClues {
  const size = lengths.length / FIELD_COUNT;
  const length = new Uint32Array(size).map((_, record) => lengths[FIELD_COUNT * record + field]);
  const hash = new Float64Array(size);
  const titleShare = new Float32Array(size);
  const isOfVariety = new Uint8Array(size);
  const [seed, plant, ...kinds] = VARIETY_WORDS.map((word) => hashes.indexOf(word));
  const sketches = new Int32Array(SKETCH * length.reduce((sum, words) => sum + +(words >= TELLING_WORDS), 0));
  const lastSeenIn = new Int32Array(hashes.length).fill(-1);
  for (let record = 0, end = 0, offset = 0; record < size; record++) {
    const start = end;
    let from = start;
    for (let each = 0; each < FIELD_COUNT; each++) {
      if (each === field) from = end;
      end += lengths[FIELD_COUNT * record + each];
    }
    if (length[record] < FEWEST_WORDS) continue;
    const to = from + length[record];
    let low = 1;
    let high = 2;
    for (let at = from; at < to; at++) {
      const word = tokens[at] >>> 1;
      lastSeenIn[word] = record;
      low = Math.imul(low ^ (low >>> 15) ^ hashes[word], 0x2c1b3c6d);
      high = Math.imul((high ^ (high >>> 13)) + hashes[word], 0x297a2d39);
    }
    hash[record] = joinHalves(low, high);
    const titleLength = lengths[FIELD_COUNT * record];
    let found = 0;
    for (let at = start; at < start + titleLength; at++) found += +(lastSeenIn[tokens[at] >>> 1] === record);
    titleShare[record] = titleLength === 0 ? 1 : found / titleLength;
    const has = (word: number): boolean => word >= 0 && lastSeenIn[word] === record;
    isOfVariety[record] = +(has(seed) && has(plant) && kinds.some(has));
    if (length[record] < TELLING_WORDS) continue;
    sketchText(tokens, from, to, hashes, sketches, offset);
    offset += SKETCH;
  }
  return { hash, length, titleShare, isOfVariety, sketches };
}

/** For each record, the number of its field's sketch, or −1. */
export function sketchNumbersOf({ length }: FieldClues): Int32Array {
  let count = 0;
  return new Int32Array(length).map((words) => (words >= TELLING_WORDS ? count++ : -1));
}

/** The clues of the abstract, the claims and the description. */
export function textCluesOf(records: CodedRecords): FieldClues[] {
  return [1, 2, 3].map((field) => fieldCluesOf(records, field));
}
