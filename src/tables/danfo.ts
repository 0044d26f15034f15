import { createRequire } from 'node:module';
import { InputError } from '../run/errors.js';
import { loadRepaired, type Danfo } from './danfo-repairs.js';
import type { DataFrameLike } from './frame.js';
import { namesOf, toRows, type TableLike } from './table-like.js';

// eslint-disable-next-line @typescript-eslint/ban-ts-comment
/**
 * Danfo's own `DataFrame`, or `any` where the optional `danfojs-node` is not installed.
 * @ts-ignore Only as the last line of a doc comment does this reach the declaration file. */
export type DanfoFrame = import('danfojs-node').DataFrame;

/**
 * A table as a Danfo DataFrame. It needs the optional `danfojs-node`. Lists become text joined by "; ", as Danfo has
 * no cells that are lists, and a missing number is NaN.
 *
 * @example toDanfo(ranked).describe()
 */
export function toDanfo<Frame extends DataFrameLike = DanfoFrame>(data: TableLike): Frame {
  const rows = toRows(data);
  const columns = namesOf(data);
  // Left to itself, Danfo would guess from the first rows, and take the id "007" for a number.
  const dtypes = columns.map((name) => typeOf(rows.map((row) => row[name])));
  const cell = (value: unknown, at: number): unknown =>
    Array.isArray(value) ? value.join('; ') : (value ?? (dtypes[at] === 'float32' ? NaN : null));
  const cells = rows.map((row) => columns.map((name, at) => cell(row[name], at)));
  return new (loadDanfo().DataFrame)(cells, { columns, dtypes }) as unknown as Frame;
}

function typeOf(values: unknown[]): string {
  const present = values.filter((value) => value != null);
  if (values.every(Number.isInteger)) return 'int32';
  if (present.every((value) => typeof value === 'number')) return present.length > 0 ? 'float32' : 'string';
  if (present.every((value) => value instanceof Date)) return 'datetime';
  return present.every((value) => typeof value === 'boolean') ? 'boolean' : 'string';
}

function loadDanfo(): Danfo {
  try {
    return loadRepaired(createRequire(import.meta.url));
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND' ? 'is not installed' : 'does not load';
    throw new InputError(
      `The optional danfojs-node ${reason}. In a checkout, \`npm run setup\` adds it for the notebooks; environment.md has the rest.`,
      { cause: error },
    );
  }
}
