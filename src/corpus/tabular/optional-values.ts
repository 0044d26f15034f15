/** How the cells of the patent table's optional columns are read. Null is a cell that is empty or not understood. */
import type { Status } from '../patent.js';
import { toCount, toList, toText, toToken } from './values.js';

/** "Granted" and Lens's "Patented" are not here: they do not say whether the patent still stands. */
const STATUS_SPELLINGS: Record<Status, RegExp> = {
  'in force': /^(in ?force|active( reinstated)?|alive|live|valid|有效)$/,
  pending: /^(pending|application pending|(under|in) examination|审中)$/,
  ended:
    /^(ended|inactive|dead|discontinued|expired( fee related| lifetime)?|lapsed|ceased|abandoned|withdrawn|revoked|rejected|refused|not in force|失效)$/,
};

export function toStatus(cell: unknown): Status | null {
  const words = toToken(cell)
    ?.toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, ' ');
  return (Object.keys(STATUS_SPELLINGS) as Status[]).find((each) => STATUS_SPELLINGS[each].test(words ?? '')) ?? null;
}

/** A family holds at least the patent itself, so 0 is a way to say "unknown". */
export const toFamilySize = (cell: unknown): number | null => toCount(cell) || null;

/**
 * What unrelated patents may share in a column of numbers: zeros, a negative number, what a spreadsheet has rounded to
 * 2.01E+11, or plain words, such as "pending" or the name of a product family.
 */
const NO_IDENTIFIER =
  /^([^1-9]*0[^1-9]*|-\d+(\.0+)?|\d([.,]\d+)?e\+\d+|\P{N}{4,}|[^\p{L}\p{N}]*|tb[ad]|n\.a\.?|nil|no|x+)$/iu;

export function toFamily(cell: unknown): string | null {
  const text = toToken(toText(cell));
  return text === null || NO_IDENTIFIER.test(text) ? null : text;
}

/** A rounded number that was saved again has all its zeros written out. */
export function toApplication(cell: unknown): string | null {
  const text = toFamily(cell);
  return text !== null && /\d/.test(text) && !/^\d{3,6}0{6,}(\.0+)?$/.test(text) ? text : null;
}

const RUN_OF_NUMBERS = /^[A-Z]{2,4}\d{4,}([A-Z]\d?)?([,\s]+[A-Z]{2,4}\d{4,}([A-Z]\d?)?)+$/;
/** The commonest list, which needs no cleaning. A citation graph has millions. */
const PLAIN_NUMBERS = /^(?:[A-Z]{2})?\d\w*(; ?|\|)(?:(?:[A-Z]{2})?\d\w*(?:\1(?!$)|$))+$/;

/** Up to this many items, comparing them is quicker than a set. */
const FEW_ITEMS = 24;
const distinct = (items: string[]): string[] =>
  items.length <= FEW_ITEMS && items.every((item, at) => items.indexOf(item) === at) ? items : [...new Set(items)];

/** Commas and spaces part the items only where they cannot belong to one number, as those of US 7,123,456 do. */
export function toReferences(cell: unknown): string[] | null {
  const plain = typeof cell === 'string' && PLAIN_NUMBERS.exec(cell);
  if (plain) return distinct(cell.split(plain[1]));
  const items = toList(cell)?.filter((item) => /^[A-Z]{2}\d|^\d/.test(item) || toToken(item) !== null);
  if (!items?.length) return null;
  return items.length === 1 && RUN_OF_NUMBERS.test(items[0]) ? toList(items[0].split(/[,\s]+/)) : items;
}

/** Whether a cell of references holds their number instead. Among ids such as 1, 2 and 3, it is an id. */
export function isCountOfReferences(references: string[], id: string): boolean {
  return references.length === 1 && /^\d{1,3}(\.0)?$/.test(references[0]) && !/^\d{1,5}$/.test(id);
}
