import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { checkOptions } from '../options/check-options.js';
import { satisfying } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { isList } from '../store/cell-text.js';
import { DISPLAY } from '../tables/display.js';
import { isFrame } from '../tables/frame.js';
import { isTable } from '../tables/table-like.js';
import { counted } from '../wording/counts.js';
import { isFigure, type Figure } from './figure.js';
import { figurePage } from './page.js';
import { isTableLike, tableText, viewTable, type TableView } from './table-view.js';

/** The options of `show`. */
export interface ShowOptions {
  /** How many rows of a table to show. Default: all of up to 25, otherwise the first 10. */
  rows?: number;
}

const SHOW_OPTIONS: Schema<ShowOptions> = {
  rows: satisfying('a whole number or Infinity', (rows) => Math.floor(Math.abs(rows as number)) === rows),
};

/** One thing to put before the user. */
export type View = { figure: Figure } | { table: TableView } | { text: string };

// Held globally, so that the kernel's screen also serves a copy of the package that a notebook installed itself.
const SCREEN = Symbol.for('patent-nuggets.screen');
const host = globalThis as { [SCREEN]?: (view: View) => void };

/** Sends what `show` shows somewhere other than standard output. */
export function setScreen(screen: (view: View) => void): void {
  host[SCREEN] = screen;
}

/**
 * Shows a table, a figure, a tensor, a model or a list of them. In a notebook a cell's last value is shown without it. Outside
 * one, a table is printed, and a figure is written to a temporary web page whose path is printed.
 *
 * @example show(ranked, { rows: 20 })
 */
export function show(value: unknown, options: ShowOptions = {}): void {
  viewsOf(value, checkOptions('show', SHOW_OPTIONS, options)).forEach((view) => (host[SCREEN] ?? print)(view));
}

export function viewsOf(value: unknown, options: ShowOptions = {}): View[] {
  if (displaysItself(value)) return [value[DISPLAY]()].flat().flatMap((part) => viewsOf(part, options));
  if (isFigure(value)) return [{ figure: value }];
  if (hasTraces(value)) return [{ figure: { ...value, layout: {} } }];
  if (Array.isArray(value) && value.some(needsOwnView)) return value.flatMap((item) => viewsOf(item, options));
  if (isTableLike(value)) return [{ table: viewTable(value, options.rows) }];
  if (isTensor(value)) return [{ text: value.toString(true) }];
  if (isGroups(value)) {
    const groups = `${counted(value.ngroups, 'group')} by ${value.keyCol.join(', ')}`;
    return [{ text: `${groups}. Summarise them, as in .size() or .col(['score']).mean().` }];
  }
  return [{ text: typeof value === 'string' ? value : inspect(value) }];
}

function needsOwnView(item: unknown): boolean {
  return [displaysItself, isFigure, hasTraces, isTable, isFrame, isTensor].some((test) => test(item));
}

/** A Plotly spec without a layout, as opposed to any object with rows under `data`. */
function hasTraces(value: unknown): value is Figure {
  const { data } = (value ?? {}) as { data?: Record<string, unknown>[] };
  const isTrace = (trace: Record<string, unknown>): boolean =>
    ['x', 'y', 'z', 'r', 'values', 'labels', 'locations'].some((key) => isList(trace?.[key]));
  return Array.isArray(data) && data.length > 0 && data.every(isTrace);
}

function isTensor(value: unknown): value is { arraySync(): unknown; toString(verbose: boolean): string } {
  return typeof (value as { arraySync?: unknown } | null)?.arraySync === 'function';
}

/** What Danfo's `groupby` gives. */
function isGroups(value: unknown): value is { ngroups: number; keyCol: string[] } {
  return Array.isArray((value as { keyCol?: unknown } | null)?.keyCol);
}

function displaysItself(value: unknown): value is { [DISPLAY](): unknown } {
  return typeof (value as { [DISPLAY]?: unknown } | null)?.[DISPLAY] === 'function';
}

function print(view: View): void {
  if ('figure' in view) {
    const path = join(mkdtempSync(join(tmpdir(), 'nuggets-')), 'figure.html');
    writeFileSync(path, figurePage(view.figure));
    console.log(`${view.figure.title ?? 'Figure'}: ${path}`);
  } else console.log('table' in view ? tableText(view.table) : view.text);
}
