/** Reads the `queries` of a search, which unlike patents need no ids. */
import { PatentFiles } from '../corpus/patent-files.js';
import { TEXT_FIELDS, type Patents } from '../corpus/patent.js';
import { streamRows } from '../corpus/read-rows.js';
import { matchColumns } from '../corpus/tabular/columns.js';
import { NotPatents } from '../corpus/tabular/table-input.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { toRows, type Row, type TableLike } from '../tables/table-like.js';
import type { Corpus } from '../words/corpus.js';
import { encodePatents } from '../words/encode-patents.js';
import type { SearchOptions } from './options.js';

async function rowsIn({ paths, settings }: PatentFiles, run: Run): Promise<Row[]> {
  const rows: Row[] = [];
  for (const path of paths) {
    for await (const { names, cells } of streamRows(path, settings, run)) {
      for (const row of cells) rows.push(Object.fromEntries(names.map((name, at) => [name, row[at]])));
    }
  }
  return rows;
}

/** Queries without ids are named "row 1", "row 2" and so on. */
export async function encodeQueries(queries: Patents, call: SearchOptions & Run): Promise<Corpus> {
  try {
    return await encodePatents(queries, call);
  } catch (error) {
    if (!(error instanceof NotPatents)) throw error;
    const rows = queries instanceof PatentFiles ? await rowsIn(queries, call) : toRows(queries as TableLike);
    const names = Object.keys(rows[0] ?? {});
    const { columns } = matchColumns(names, {});
    if (!TEXT_FIELDS.some((field) => columns.has(field))) {
      throw new InputError('`queries` needs a header with "text", "title", "abstract" or "claims", and rows below it.');
    }
    const fieldsOf = (row: Row): Row => Object.fromEntries([...columns].map(([field, at]) => [field, row[names[at]]]));
    const named = rows.map((row, at) => ({ ...fieldsOf(row), id: `row ${at + 1}` }));
    return encodePatents(named, call);
  }
}
