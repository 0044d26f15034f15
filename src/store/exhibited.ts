import { InputError } from '../run/errors.js';
import type { TableLike } from '../tables/table-like.js';

/** What is read of an `Exhibit` to write its table. */
export interface ExhibitLike {
  number: string;
  caption: string;
  table?: TableLike;
}

export function isExhibit(value: unknown): value is { number: string; caption: string } {
  const { number, caption } = (value ?? {}) as Partial<ExhibitLike>;
  return typeof number === 'string' && typeof caption === 'string';
}

/** An exhibit's table with its caption. Any other table stands for itself. */
export function tableOf<Data>(data: Data | ExhibitLike): { table: Data | TableLike; caption?: string } {
  if (!isExhibit(data)) return { table: data };
  const { number, caption, table } = data as ExhibitLike;
  if (!table) throw new InputError(`${number} is a figure with no table. Save it with saveFigure.`);
  return { table, caption };
}
