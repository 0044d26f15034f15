/** Reads Danfo's frames and series, without loading Danfo. */

/**
 * The part of a Danfo DataFrame or Series that is read. Its index becomes a first column, `index`, unless it is a
 * frame's plain 0, 1, 2, … or repeats a column.
 */
export interface DataFrameLike {
  columns: string[];
  values: unknown[];
}

/** Danfo's own fields. Its getters will not do, as a column named `index` or `values` hides one. */
interface Fields {
  $columns?: string[];
  $data?: unknown[];
  $index?: unknown[];
  $isSeries?: boolean;
}

/** A frame's cells, row by row. A missing value is null. */
export interface Grid {
  names: string[];
  rows: unknown[][];
}

/** Whether a value is a Danfo DataFrame or Series. */
export function isFrame(value: unknown): value is DataFrameLike {
  const frame = (value ?? {}) as Fields & Partial<DataFrameLike>;
  return Array.isArray(frame.$columns ?? frame.columns) && Array.isArray(frame.$data ?? frame.values);
}

/** With `alwaysIndex`, even an index that says nothing is the first column. */
export function readFrame(frame: DataFrameLike & Fields, alwaysIndex = false): Grid {
  const { $columns: columns = frame.columns, $data: data = frame.values, $index: index, $isSeries: isSeries } = frame;
  // Danfo calls a series without a name "0".
  const names = isSeries && (columns[0] ?? '0') === '0' ? ['value'] : columns.map(String);
  const rows = data.map((row) => (isSeries ? [row] : (row as unknown[])).map(nullForNaN));
  if (!index) return { names, rows };
  const isPlain = index.every((label, row) => label === row);
  const isRepeated = names.some((_, at) => index.every((label, row) => label === rows[row][at]));
  if (!alwaysIndex && !isSeries && (isPlain || isRepeated)) return { names, rows };
  let name = 'index';
  while (names.includes(name)) name = `_${name}`;
  return { names: [name, ...names], rows: rows.map((row, at) => [index[at], ...row]) };
}

const nullForNaN = (value: unknown): unknown => (Number.isNaN(value) ? null : value);
