import type { FileOptions } from '../options.js';
import { PATENT_COLUMNS } from '../patent.js';
import { FIELDS, foldHeader, type Field } from './fields.js';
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
  // A table with titles is one of patents, whatever details have been joined to it.
  const hasTitle = FIELDS.title.some((header) => find(header) !== undefined);
  const fits = ({ marks, width = names.length, details }: Layout): boolean =>
    width === names.length && !(details && hasTitle) && marks.every((mark) => find(mark) !== undefined);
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

/** The fields whose columns show in the patent table. The others are kept among the user's own. */
const SHOWN = new Set<string>([...PATENT_COLUMNS, 'cpc', 'ipc', 'uspc']);

/** The user's own columns, under names that the patent table leaves free. */
export function extraColumns(names: string[], { layout, columns }: Match): [string, number][] {
  if (layout !== OWN_TABLE) return [];
  const used = new Set([...columns].filter(([field]) => SHOWN.has(field)).map(([, at]) => at));
  const taken = new Set<string>([...PATENT_COLUMNS, '__proto__']);
  return names.flatMap((header, at) => {
    if (used.has(at) || !foldHeader(header)) return [];
    let name = header;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${header}_${copy}`;
    taken.add(name.toLowerCase());
    return [[name, at]];
  });
}
