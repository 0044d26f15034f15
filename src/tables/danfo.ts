import { createRequire } from 'node:module';
import { InputError } from '../run/errors.js';
import { toRows, isTable, type DataFrameLike, type TableLike } from './table-like.js';

interface Danfo<Frame> {
  DataFrame: new (rows: unknown[][], options: { columns: string[] }) => Frame;
}

/**
 * A table as a Danfo DataFrame. It needs the optional `danfojs-node`. Lists become text joined by "; ", as Danfo has
 * no cells that are lists. Prefer Arquero for grouping: Danfo's `groupby` merges the keys ["x-y", "z"] and ["x", "y-z"].
 *
 * @example toDanfo<DataFrame>(ranked).describe()
 */
export function toDanfo<Frame extends DataFrameLike = DataFrameLike>(data: TableLike): Frame {
  const rows = toRows(data);
  const columns = isTable(data) ? data.columnNames() : [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: unknown): unknown => (Array.isArray(value) ? value.join('; ') : (value ?? null));
  const { DataFrame } = loadDanfo<Frame>();
  return new DataFrame(
    rows.map((row) => columns.map((name) => cell(row[name]))),
    { columns },
  );
}

function loadDanfo<Frame>(): Danfo<Frame> {
  try {
    return createRequire(import.meta.url)('danfojs-node');
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND' ? 'is not installed' : 'does not load';
    throw new InputError(
      `The optional danfojs-node ${reason}. In a checkout, \`npm run setup\` adds it for the notebooks; environment.md has the rest.`,
      { cause: error },
    );
  }
}
