import type { ColumnTable } from 'arquero';
import { InputError } from '../run/errors.js';
import { isFrame, readFrame, type DataFrameLike } from './frame.js';

/** An Arquero table, a Danfo DataFrame or Series, or an array of objects. */
export type TableLike = ColumnTable | DataFrameLike | readonly object[];

export type Row = Record<string, unknown>;

/** Whether a value is an Arquero table, from any copy of Arquero. */
export function isTable(value: unknown): value is ColumnTable {
  return typeof (value as ColumnTable | null)?.columnNames === 'function';
}

/** The rows of any kind of table, in its own order and after its own filter. */
export function toRows(data: TableLike): readonly Row[] {
  if (Array.isArray(data)) return data;
  if (isTable(data)) return data.objects({ grouped: false }) as Row[];
  if (isFrame(data)) {
    const { names, rows } = readFrame(data);
    return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
  }
  const hint = typeof (data as unknown as Promise<unknown>)?.then === 'function' ? ' Is an `await` missing?' : '';
  throw new InputError(`Expected an Arquero table, a Danfo DataFrame or an array of objects.${hint}`);
}

/** The columns of any kind of table, even one without rows. */
export function namesOf(data: TableLike): string[] {
  if (isTable(data)) return data.columnNames();
  if (isFrame(data)) return readFrame(data).names;
  const names = new Set<string>();
  for (const row of toRows(data)) for (const name of Object.keys(row)) names.add(name);
  return [...names];
}

/** The rows of a table that must have certain columns. `what` names the table in the error. */
export function rowsWith<Shape>(data: TableLike, what: string, names: (keyof Shape & string)[]): readonly Shape[] {
  const rows = toRows(data);
  const missing = rows.length === 0 ? [] : names.filter((name) => !(name in rows[0]));
  if (missing.length > 0) {
    throw new InputError(`${what} has no "${missing[0]}" column. It needs: ${names.join(', ')}.`);
  }
  return rows as readonly Shape[];
}
