import { InputError } from '../run/errors.js';
import { startRun, type RunOptions } from '../run/run.js';
import type { Row } from '../tables/table-like.js';
import { toInputFile } from './files/input-file.js';
import { listFiles } from './files/list-files.js';
import { unpack, type Content } from './files/unpack.js';
import type { FileOptions } from './options.js';
import { fileSheet } from './tabular/file-sheet.js';
import type { Sheet } from './tabular/sheet.js';
import { workbookSheets } from './tabular/workbook.js';

async function sheetOf(content: Content, options: FileOptions): Promise<Sheet> {
  if (content.worksheets) return (await workbookSheets(content, options))[0];
  return fileSheet(await toInputFile(content, options.encoding), options);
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
  const run = startRun(options);
  const rows: Row[] = [];
  for (const file of await listFiles([path])) {
    for await (const content of unpack(file)) {
      // Standing in for two fields lets the columns mark the header row.
      const sheet = await sheetOf(content, {
        encoding: options.encoding,
        columns: { id: columns[0], ...(columns[1] && { title: columns[1] }) },
      });
      const reject = (position: number, cause: string): never => {
        throw new InputError(`${sheet.name}, ${sheet.unit} ${position}: ${cause}.`);
      };
      for await (const { names, cells } of sheet.rows({ ...run, needsReferences: false, wants: () => true, reject })) {
        const keys = names.map((name) => columns.find((column) => column === name.toLowerCase()) ?? name);
        if (!columns.every((column) => keys.includes(column as string))) {
          throw new InputError(`${sheet.name} needs the column${columns[1] ? 's' : ''} "${columns.join('" and "')}".`);
        }
        for (const row of cells) rows.push(Object.fromEntries(keys.map((key, at) => [key, row[at]])));
      }
    }
  }
  return rows;
}
