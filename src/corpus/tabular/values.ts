import { isMissing, splitList } from '../../store/cell-text.js';
import { MAINTENANCE, type Maintenance } from '../patent.js';

/** A cell that cannot be read. The message goes on from `"value" in the column "name"`. */
export class BadValue extends Error {}

const UNKNOWN = /^(|-+|–|—|#?n\/?a|nan|nat|null|none|unknown|\\N)$/i;

/** The cell of a number, date or keyword column as plain text; null if it is empty or says "n/a" or the like. */
export function toToken(cell: unknown): string | null {
  if (isMissing(cell)) return null;
  const text = String(cell).normalize('NFKC').trim();
  return UNKNOWN.test(text) ? null : text;
}

export function toText(cell: unknown): string | null {
  if (typeof cell === 'string') return (cell.includes('\r') ? cell.replace(/\r\n?/g, '\n') : cell).trim() || null;
  if (isMissing(cell)) return null;
  if (Array.isArray(cell)) return cell.flatMap((part) => toText(part) ?? []).join('\n') || null;
  if (typeof cell === 'object') throw new BadValue('is not text');
  return String(cell);
}

export function toId(cell: unknown): string | null {
  if (typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER) {
    throw new BadValue('has more digits than a number can hold; store it as text');
  }
  const id = toText(cell);
  if (id?.includes('E+') && /^\d[.,]\d+E\+\d+$/.test(id)) {
    throw new BadValue('has lost digits in a spreadsheet; export it again, as text');
  }
  return id;
}

/** The distinct items of a list, or of a text that has them between semicolons, bars or line breaks. */
export function toList(cell: unknown): string[] | null {
  if (isMissing(cell) || cell === '') return null;
  if (typeof cell === 'string' && /^[\w/.]+$/.test(cell)) return [cell];
  const parts = Array.isArray(cell) ? cell : splitList(toText(cell) ?? '');
  const items = parts.map(toText).filter((item) => item !== null);
  return items.length === 0 ? null : items.length === 1 ? items : [...new Set(items)];
}

/** Class symbols in one spelling: "G06F 17/30 (EP,US)" is G06F17/30. */
export function toClasses(cell: unknown): string[] | null {
  const isPlainList = typeof cell === 'string' && cell.includes(',') && /^\[?'?[A-HY]\d\d[A-Z][^;|\n(]*,/.test(cell);
  const items = toList(isPlainList ? cell.split(/[,'[\]]/) : cell);
  if (!items?.some((item) => item.includes(' '))) return items;
  return toList(items.map((item) => item.replace(/^([A-HY]\d\d[A-Z]) *([\d/]*)( +\(.*\))?$/, '$1$2')));
}

export function toCount(cell: unknown): number | null {
  if (Number.isSafeInteger(cell) && (cell as number) >= 0) return cell as number;
  if (typeof cell === 'string' && /^\d{1,15}$/.test(cell)) return Number(cell);
  const text = toToken(cell);
  if (text === null) return null;
  if (/^[1-9]\d{0,2}([, '’]\d{3})+(\.0+)?$/.test(text)) return Number(text.replace(/[, '’]/g, ''));
  if (typeof cell === 'string' && /^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    throw new BadValue('could be a fraction or have a thousands point; write it in digits alone');
  }
  const count = /^\+?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (Number.isSafeInteger(count)) return count;
  throw new BadValue('is not a whole number of 0 or more');
}

export function toMaintenance(cell: unknown): Maintenance | null {
  const text = toToken(cell)
    ?.toLowerCase()
    .replace(/[ _–]+/, '-');
  if (text === undefined) return null;
  const status = MAINTENANCE.find((each) => each === text);
  if (status) return status;
  throw new BadValue(`is not one of ${MAINTENANCE.join(', ')}`);
}

/** The cell of one of the user's own columns, as it is but for the ways of saying nothing. */
export function toExtra(cell: unknown): unknown {
  if (isMissing(cell)) return null;
  if (typeof cell === 'bigint') return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  return typeof cell === 'string' ? toText(cell) : cell;
}
