/** Patents are compared on equal terms: a domain's are all read to one depth. */
import { TEXT_FIELDS } from '../corpus/patent.js';
import type { WordSettings } from './options.js';

/** One patent's words, as tokens that number the words of its corpus. */
export interface CodedText {
  tokens: Uint32Array;
  /** How many of them are from its title, abstract, claims and description. */
  fieldLengths: Uint32Array;
}

/** How much of each patent is read. A model keeps it. */
export interface Depth {
  /** The most words of the title, abstract, claims and description; 0 where the field is not read. */
  limits: number[];
  /** A patent without an abstract, whose claims or description are not read, gives this many of their first words. */
  standIn: number;
}

export const WHOLE: Depth = { limits: TEXT_FIELDS.map(() => Infinity), standIn: 0 };

const [TITLE, ABSTRACT, CLAIMS, DESCRIPTION] = TEXT_FIELDS.keys();
/** The share of the patents that must have claims, or a description, for any to be read. */
const NEARLY_ALL = 0.95;
/** A field is read up to this many times its median length, rounded up to a power of two so that it seldom moves. */
const TIMES_MEDIAN = 3;
const LEAST_LIMIT = 256;
/** The usable words of a typical abstract. */
const USUAL_ABSTRACT = 64;

function medianLength(texts: CodedText[], field: number): number {
  const lengths = new Uint32Array(texts.map(({ fieldLengths }) => fieldLengths[field])).filter((length) => length > 0);
  return lengths.sort()[lengths.length >> 1] ?? 0;
}

/**
 * The depth at which some patents can be compared. `sides` are sets that must each have a field for it to be read,
 * such as a portfolio and its reference.
 */
export function chooseDepth(given: CodedText[][], { equalTerms, fields }: WordSettings): Depth {
  const sides = given.map((side) => side.filter(({ tokens }) => tokens.length > 0)).filter(({ length }) => length > 0);
  if (!equalTerms && (fields || sides.length < 2)) return WHOLE;
  const shareWith = (...wanted: number[]): number =>
    Math.min(
      ...sides.map(
        (side) =>
          side.filter(({ fieldLengths }) => wanted.some((field) => fieldLengths[field] > 0)).length / side.length,
      ),
    );
  if (!equalTerms) {
    const limits = TEXT_FIELDS.map((_, field) => (shareWith(field) > 0 ? Infinity : 0));
    return limits.includes(Infinity) ? { limits, standIn: 0 } : WHOLE;
  }

  const texts = sides.flat();
  const medians = TEXT_FIELDS.map((_, field) => medianLength(texts, field));
  const readsAbstracts = shareWith(ABSTRACT, CLAIMS, DESCRIPTION) >= 0.5 || shareWith(TITLE) < 0.5;
  const isRead = (field: number): boolean =>
    fields !== null || field === TITLE || (field === ABSTRACT ? readsAbstracts : shareWith(field) >= NEARLY_ALL);
  const limits = medians.map((median, field) =>
    isRead(field) ? Math.max(2 ** Math.ceil(Math.log2(TIMES_MEDIAN * median)), LEAST_LIMIT) : 0,
  );
  const usual = readsAbstracts ? medians[ABSTRACT] || USUAL_ABSTRACT : medians[TITLE];
  return { limits, standIn: fields === null ? usual : 0 };
}

/** A model's depth, without the fields that the patents now compared do not share. */
export function narrowDepth(fitted: Depth, shared: Depth): Depth {
  const limits = fitted.limits.map((limit, field) => (shared.limits[field] > 0 ? limit : 0));
  if (limits.every((limit, field) => limit === fitted.limits[field])) return fitted;
  return { limits, standIn: Math.min(fitted.standIn, shared.standIn) };
}

/** A text as far as it is read. Words that stand in for an abstract count as one. */
export function cutToDepth(text: CodedText, { limits, standIn }: Depth): CodedText {
  const { tokens, fieldLengths } = text;
  if (fieldLengths.every((length, field) => length <= limits[field])) return text;
  const taken = fieldLengths.map((length, field) => Math.min(length, limits[field]));
  const lengths = taken.slice();
  const isBare = taken.every((length, field) => length === 0 || (field === TITLE && limits[ABSTRACT] > 0));
  const substitute = [ABSTRACT, CLAIMS, DESCRIPTION].find((field) => fieldLengths[field] > 0);
  if (isBare && substitute) lengths[ABSTRACT] = taken[substitute] = Math.min(fieldLengths[substitute], standIn);

  const kept = new Uint32Array(taken.reduce((sum, length) => sum + length));
  for (let field = 0, from = 0, to = 0; field < taken.length; from += fieldLengths[field], to += taken[field++]) {
    kept.set(tokens.subarray(from, from + taken[field]), to);
  }
  return { tokens: kept, fieldLengths: lengths };
}

/** A field of which some patents had more than was read. */
export interface Unread {
  field: string;
  patents: number;
  /** The words that are read of it; 0 for none. */
  limit: number;
}

export function findUnread(texts: CodedText[], { limits }: Depth): Unread[] {
  return TEXT_FIELDS.map((field, at) => ({
    field,
    patents: texts.filter(({ fieldLengths }) => fieldLengths[at] > limits[at]).length,
    limit: limits[at],
  })).filter(({ patents }) => patents > 0);
}
