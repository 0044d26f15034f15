import { InputError } from '../run/errors.js';
import { startRun, type Run, type RunOptions } from '../run/run.js';
import type { Row } from '../tables/table-like.js';
import { toInputFile } from './files/input-file.js';
import { listFiles } from './files/list-files.js';
import { unpack, type Content } from './files/unpack.js';
import type { FileOptions } from './options.js';
import { fileSheet } from './tabular/file-sheet.js';
import type { Rows, Sheet } from './tabular/sheet.js';
import { workbookSheets } from './tabular/workbook.js';

async function sheetOf(content: Content, options: FileOptions): Promise<Sheet> {
  if (content.worksheets) return (await workbookSheets(content, options))[0];
  return fileSheet(await toInputFile(content, options.encoding), options);
}

/** The rows of the tables in a file that is not of patents, as they come. A broken row is an error. */
export async function* streamRows(
  path: string,
  options: FileOptions,
  run: Run,
): AsyncGenerator<Rows & { name: string }> {
  for (const file of await listFiles([path])) {
    for await (const content of unpack(file)) {
      const sheet = await sheetOf(content, options);
      const reject = (position: number, cause: string): never => {
        throw new InputError(`${sheet.name}, ${sheet.unit} ${position}: ${cause}.`);
      };
      for await (const rows of sheet.rows({ ...run, needsReferences: false, wants: () => true, reject })) {
        yield { ...rows, name: sheet.name };
      }
    }
  }
}

/**
 * Reads a small table that is not of patents, such as the user's topics. It must have the `columns`, which are named in
 * lower case whatever the file has.
 */
export async function readRows(
  path: string,
  columns: [string, string?],
  options: RunOptions & Pick<FileOptions, 'encoding'> = {},
): Promise<Row[]> {
  const rows: Row[] = [];
  // Standing in for two fields lets the columns mark the header row.
  const marks = { id: columns[0], ...(columns[1] && { title: columns[1] }) };
  for await (const { name, names, cells } of streamRows(
    path,
    { encoding: options.encoding, columns: marks },
    startRun(options),
  )) {
    const keys = names.map((header) => columns.find((column) => column === header.toLowerCase()) ?? header);
    if (!columns.every((column) => keys.includes(column as string))) {
      throw new InputError(`${name} needs the column${columns[1] ? 's' : ''} "${columns.join('" and "')}".`);
    }
    for (const row of cells) rows.push(Object.fromEntries(keys.map((key, at) => [key, row[at]])));
  }
  return rows;
}
