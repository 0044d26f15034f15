import { counted } from '../wording/counts.js';
import { isFrame, readFrame } from '../tables/frame.js';
import { isTable, namesOf, type Row, type TableLike } from '../tables/table-like.js';
import { dataNameOf } from './figure.js';
import { escapeText, shorten } from './text.js';

/** The first rows of a table, ready to print. */
export interface TableView {
  names: string[];
  numeric: boolean[];
  cells: string[][];
  /** Such as "907 rows × 12 columns, the first 10 shown". */
  size: string;
}

const CELL_CHARACTERS = 90;
/** A table this short is shown whole, and a longer one by its first `FIRST_ROWS`. */
const WHOLE_ROWS = 25;
const FIRST_ROWS = 10;

/** Whether a value is an Arquero table, a Danfo DataFrame or Series, or an array of plain objects. */
export function isTableLike(value: unknown): value is TableLike {
  if (Array.isArray(value)) return value.length > 0 && value.every((row) => row?.constructor?.name === 'Object');
  return isTable(value) || isFrame(value);
}

export function viewTable(table: TableLike, limit?: number): TableView {
  const { names, total, width, first } = openTable(table);
  const rows = first(limit ?? (total <= WHOLE_ROWS ? total : FIRST_ROWS));
  const shown = rows.length < total ? `, the first ${rows.length} shown` : '';
  const grouped = isTable(table) && table.isGrouped() ? `, grouped by ${table.groups().names.join(', ')}` : '';
  const source = isTable(table) && 'about' in table ? `. Data: ${dataNameOf(table)}` : '';
  return {
    names,
    numeric: names.map((_, at) => rows.some((row) => typeof row[at] === 'number')),
    cells: rows.map((row) => row.map((value) => shorten(cellText(value), CELL_CHARACTERS))),
    size: `${counted(total, 'row')} × ${counted(width, 'column')}${grouped}${shown}${source}`,
  };
}

/** A table's size, and a way to its first rows. A frame's index is shown, but is not counted as a column. */
function openTable(table: TableLike): {
  names: string[];
  total: number;
  width: number;
  first(limit: number): unknown[][];
} {
  if (isFrame(table)) {
    const { names, rows } = readFrame(table, true);
    const width = '$index' in table ? names.length - 1 : names.length;
    return { names, total: rows.length, width, first: (limit) => rows.slice(0, limit) };
  }
  const names = namesOf(table);
  const first = (limit: number): unknown[][] =>
    ((isTable(table) ? table.objects({ limit, grouped: false }) : table.slice(0, limit)) as Row[]).map((row) =>
      names.map((name) => row[name]),
    );
  return { names, total: isTable(table) ? table.numRows() : table.length, width: names.length, first };
}

export function tableHtml({ names, numeric, cells, size }: TableView): string {
  const row = (tag: string, texts: string[]): string =>
    `<tr>${texts.map((text, at) => `<${tag}${numeric[at] ? '' : ' style="text-align:left"'}>${inert(text)}</${tag}>`).join('')}</tr>`;
  const body = cells.map((texts) => row('td', texts)).join('\n');
  return `<table>\n<thead>${row('th', names)}</thead>\n<tbody>\n${body}\n</tbody>\n</table>\n<p><small>${inert(size)}</small></p>`;
}

export function tableText({ names, numeric, cells, size }: TableView): string {
  const rows = [names, ...cells].map((texts) => texts.map((text) => text.replace(/\p{Cc}/gu, ' ')));
  const widths = names.map((_, at) => rows.reduce((widest, texts) => Math.max(widest, texts[at].length), 0));
  const pad = (text: string, at: number): string => (numeric[at] ? text.padStart(widths[at]) : text.padEnd(widths[at]));
  return [...rows.map((texts) => texts.map(pad).join('  ').trimEnd()), size].join('\n');
}

/** Jupyter typesets what stands between dollar signs as TeX, except inside `<code>`. */
function inert(text: string): string {
  return /[$\\]/.test(text) ? `<code>${escapeText(text)}</code>` : escapeText(text);
}

function cellText(value: unknown): string {
  if (value == null) return '';
  if (typeof value === 'number' && !Number.isInteger(value)) {
    return Math.abs(value) >= 1000 ? value.toFixed(1) : String(Number(value.toPrecision(4)));
  }
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.from((value as unknown[]).slice(0, CELL_CHARACTERS), cellText).join('; ');
  }
  if (typeof value !== 'object') return String(value);
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${typeof item === 'object' && item ? '…' : cellText(item)}`)
    .join(', ');
}
