import { InputError } from '../run/errors.js';
import { rowsWith, type TableLike } from './table-like.js';

/** Two columns of a user's table as text, neither of which may be empty. */
export function textPairs(table: TableLike | undefined, what: string, columns: [string, string]): string[][] {
  return rowsWith<Record<string, unknown>>(table ?? [], what, columns).map((row, at) =>
    columns.map((column) => {
      const text = String(row[column] ?? '').trim();
      if (text === '')
        throw new InputError(`${what} has no "${column}" in row ${at + 1}. Fill it in or delete the row.`);
      return text;
    }),
  );
}
