import type { FileOptions } from '../options.js';
import { foldHeader, type Field } from './fields.js';
import type { Layout } from './layout.js';
import { LAYOUTS, OWN_TABLE } from './layouts.js';

export interface Match {
  layout: Layout;
  /** The index of each field's column. */
  columns: Map<Field, number>;
  /** The index of a column by any spelling of its header. */
  find(header: string): number | undefined;
}

const foldedHeaders = new Map<string, string>();

/** Our own headers are looked up for every row that might be a header, so they are folded once. */
function foldedOnce(header: string): string {
  if (!foldedHeaders.has(header)) foldedHeaders.set(header, foldHeader(header));
  return foldedHeaders.get(header) as string;
}

/** Which export a table is, and which of its columns holds what. The user's choices come first. */
export function matchColumns(names: string[], { columns: chosen = {} }: FileOptions): Match {
  const indices = new Map<string, number>();
  // No header is as long as an abstract, and data rows are tried too.
  for (const [at, name] of names.entries()) {
    const folded = name.length > 200 ? '' : foldHeader(name);
    if (folded && !indices.has(folded)) indices.set(folded, at);
  }
  const find = (header: string): number | undefined => indices.get(foldedOnce(header));
  const fits = ({ marks, width = names.length }: Layout): boolean =>
    width === names.length && marks.every((mark) => find(mark) !== undefined);
  const layout = LAYOUTS.find(fits) ?? OWN_TABLE;

  const columns = new Map<Field, number>();
  for (const [field, header] of Object.entries(chosen)) {
    const at = header ? (names.includes(header) ? names.indexOf(header) : find(header)) : undefined;
    if (at !== undefined) columns.set(field as Field, at);
  }
  for (const [field, headers] of Object.entries(layout.headers) as [Field, string[]][]) {
    if (columns.has(field) || (field in chosen && !chosen[field])) continue;
    const at = headers.map(find).find((each) => each !== undefined && ![...columns.values()].includes(each));
    if (at !== undefined) columns.set(field, at);
  }
  return { layout, columns, find };
}
