import { cellText, isMissing } from '../store/cell-text.js';
import type { Part } from '../store/tables/parts.js';
import { printable } from './terminal.js';

const GAP = '  ';
/** Text is cut to fit the terminal, but not below this width, which keeps patent numbers whole. */
const NARROWEST_TEXT = 16;
/** The first rows settle the widths, so that printing can start at once. */
const ROWS_AT_ONCE = 1000;
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}]/gu;

/** Of the leading columns that fit the terminal. */
interface Layout {
  widths: number[];
  numeric: boolean[];
}

/** A table for people to read: numbers rounded and set right, text cut, and columns that do not fit named below. */
export async function* alignedChunks(parts: AsyncIterable<Part>, terminalWidth: number): AsyncGenerator<string> {
  let layout: Layout | undefined;
  let hidden: string[] = [];
  for await (const { names, columns, length } of parts) {
    for (let start = 0; start < length || !layout; start += ROWS_AT_ONCE) {
      const rows = Array.from({ length: Math.min(ROWS_AT_ONCE, length - start) }, (_, at) =>
        columns.map((column) => column[start + at]),
      );
      const lines = [...(layout ? [] : [names]), ...rows].map((row) => row.map((value) => show(value, terminalWidth)));
      const { widths, numeric } = (layout ??= planLayout(lines, rows, terminalWidth));
      const set = (text: string, at: number): string =>
        numeric[at] ? text.padStart(widths[at]) : fit(text, Math.max(widths[at], NARROWEST_TEXT), widths[at]);
      yield lines.map((line) => `${line.slice(0, widths.length).map(set).join(GAP).trimEnd()}\n`).join('');
      hidden = names.slice(widths.length);
    }
  }
  if (hidden.length > 0)
    yield `\nNo room for: ${printable(hidden.join(', '))}. --format csv or --out FILE gives all.\n`;
}

function planLayout(lines: string[][], rows: unknown[][], terminalWidth: number): Layout {
  const numeric = lines[0].map((_, at) => rows.every((row) => isMissing(row[at]) || typeof row[at] === 'number'));
  const natural = lines[0].map((_, at) => Math.max(...lines.map((line) => widthOf(line[at]))));
  const capped = (cap: number): number[] => natural.map((width, at) => (numeric[at] ? width : Math.min(width, cap)));
  const fits = (widths: number[]): boolean =>
    widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) <= terminalWidth;
  while (natural.length > 1 && !fits(capped(NARROWEST_TEXT))) natural.pop();
  let cap = NARROWEST_TEXT;
  while (cap < terminalWidth && fits(capped(cap + 1))) cap++;
  return { widths: capped(cap), numeric };
}

function show(value: unknown, terminalWidth: number): string {
  if (typeof value === 'number' && Number.isFinite(value) && !Number.isInteger(value)) {
    const size = Math.abs(value);
    return size < 0.001 ? value.toExponential(2) : value.toFixed(size < 100 ? 4 : 1);
  }
  return printable(cellText(value).slice(0, terminalWidth + 1)).replaceAll('\n', ' ');
}

export function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '').replace(WIDE, '..')].length;
}

function fit(text: string, most: number, least: number): string {
  if (widthOf(text) > most) {
    const kept = [...text].slice(0, most - 1);
    while (widthOf(kept.join('')) >= most) kept.pop();
    text = `${kept.join('')}…`;
  }
  return text + ' '.repeat(Math.max(0, least - widthOf(text)));
}
