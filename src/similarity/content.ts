/** What the default score reads of each patent: its words less the stock ones, so that those can move no score. */
import { sharedArray } from '../compute/arrays.js';
import { sum } from '../compute/sums.js';
import { TEXT_FIELDS } from '../corpus/patent.js';
import type { DatedTexts } from './dated-texts.js';
import { calendarOf, type Inventions } from './calendar.js';
import type { WordRoles } from './word-roles.js';

const FIELDS = TEXT_FIELDS.length;
/** Each field is read up to this many times its median length, so that there is little room for padding. */
const TIMES_MEDIAN = { title: 1.5, abstract: 1.5, claims: 1.5, description: 0.6 };
const LEAST_LIMIT = 32;
/** A text is overlong if it has this many times the usual words. */
const OVERLONG = 2.25;
/** To lack a field matters if it has at least this share of a usual patent's words. */
const MAJOR_SHARE = 0.25;

/** Copies the wanted words of one field that are in no stock pair to `kept` at `size`, and gives the new size. */
function keepOfField(
  field: Uint32Array,
  roles: WordRoles,
  isWanted: Uint8Array,
  kept: Uint32Array,
  size: number,
): number {
  const { opens, closes } = roles;
  // In arithmetic, as a branch on whether a word is kept would often be mispredicted.
  for (let at = 0, wasKept = 0, opened = 0; at < field.length; at++) {
    const token = field[at];
    const word = token >>> 1;
    let isKept = isWanted[word];
    if (token & 1 && opened & closes[word]) {
      size -= wasKept;
      isKept = 0;
    }
    kept[size] = token & (~1 | wasKept);
    size += wasKept = isKept;
    opened = opens[word];
  }
  return size;
}

/** New texts, into which `write` puts each field in turn. It gives the number of tokens written so far. */
function rewrite(
  texts: DatedTexts,
  tokens: Uint32Array,
  write: (given: Uint32Array, size: number, field: number) => number,
): DatedTexts {
  const starts = new Uint32Array(texts.starts.length);
  const fieldLengths = new Uint32Array(texts.fieldLengths.length);
  for (let at = 0, from = 0, size = 0; at < fieldLengths.length; from += texts.fieldLengths[at++]) {
    const length = texts.fieldLengths[at];
    if (length > 0) fieldLengths[at] = write(texts.tokens.subarray(from, from + length), size, at % FIELDS) - size;
    starts[Math.floor(at / FIELDS) + 1] = size += fieldLengths[at];
  }
  return { ...texts, starts, tokens: tokens.subarray(0, starts.at(-1)), fieldLengths };
}

/** The texts with only the words that are wanted and in no stock pair. */
export function keepWords(
  texts: DatedTexts,
  roles: WordRoles,
  isWanted: Uint8Array,
  kept: Uint32Array = new Uint32Array(texts.tokens.length),
): DatedTexts {
  return rewrite(texts, kept, (given, size) => keepOfField(given, roles, isWanted, kept, size));
}

/** Cuts each field at its limit, in place. */
function cutFields(texts: DatedTexts, limits: number[]): DatedTexts {
  return rewrite(texts, texts.tokens, (given, size, field) => {
    texts.tokens.set(given.subarray(0, limits[field]), size);
    return size + Math.min(given.length, limits[field]);
  });
}

/** The median length of each field among the inventions that have it; 0 if none has. */
function usualLengths({ texts: { fieldLengths }, originals }: Inventions): number[] {
  return TEXT_FIELDS.map((_, field) => {
    const lengths = originals.map((original, patent) =>
      original === patent ? fieldLengths[FIELDS * patent + field] : 0,
    );
    const present = lengths.filter((length) => length > 0).sort();
    return present[present.length >> 1] ?? 0;
  });
}

export function hasOnlyTitle({ starts, fieldLengths }: DatedTexts, patent: number): boolean {
  return fieldLengths[FIELDS * patent] === starts[patent + 1] - starts[patent];
}

/**
 * Counts bare titles that differ only in stock words as one invention. Otherwise a stock word could part a record from
 * its copies, which would then be its closest followers.
 */
function joinEqualTitles({ texts, originals }: Inventions): Int32Array {
  const firstWith = new Map<string, number>();
  const firsts = originals.slice();
  for (const patent of calendarOf({ texts, originals }).flatMap(({ inventions }) => inventions)) {
    if (!hasOnlyTitle(texts, patent)) continue;
    const title = texts.tokens.slice(texts.starts[patent], texts.starts[patent + 1]).map((token) => token >>> 1);
    const key = title.sort().join();
    if (!firstWith.has(key)) firstWith.set(key, patent);
    firsts[patent] = firstWith.get(key) as number;
  }
  return originals.map((original) => (original < 0 ? original : firsts[original]));
}

export interface Content extends Inventions {
  /** For each patent, the share of a usual patent's words that are in the fields it has. Minor fields do not count. */
  coverage: Float64Array;
  /** For each patent, 1 if its text is far longer than usual. */
  isOverlong: Uint8Array;
}

function coverageOf({ fieldLengths, times }: DatedTexts, usual: number[]): Float64Array {
  const total = sum(usual) || 1;
  const lacks = (patent: number, field: number): boolean =>
    fieldLengths[FIELDS * patent + field] === 0 && usual[field] >= MAJOR_SHARE * total;
  return times.map((_, patent) => 1 - sum(usual.filter((_, field) => lacks(patent, field))) / total);
}

export function contentOf(given: Inventions, roles: WordRoles): Content {
  const isWanted = roles.isStock.map((isStock) => 1 - isStock);
  const { originals } = given;
  const whole = keepWords(given.texts, roles, isWanted, sharedArray(Uint32Array, given.texts.tokens.length));
  const usual = usualLengths({ texts: whole, originals });
  const limits = TEXT_FIELDS.map((field, at) => Math.max(Math.ceil(TIMES_MEDIAN[field] * usual[at]), LEAST_LIMIT));
  const texts = cutFields(whole, limits);
  const most = OVERLONG * Math.max(sum(usual), LEAST_LIMIT / TIMES_MEDIAN.title);
  const isOverlong = Uint8Array.from(originals, (_, at) => Number(whole.starts[at + 1] - whole.starts[at] > most));
  return { texts, originals: joinEqualTitles({ texts, originals }), coverage: coverageOf(texts, usual), isOverlong };
}
