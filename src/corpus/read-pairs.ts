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

/** Reads two columns, named in lower case, of a small table that is not of patents, such as the user's company names. */
export async function readPairs(
  path: string,
  columns: [string, string],
  options: RunOptions & Pick<FileOptions, 'encoding'> = {},
): Promise<Row[]> {
  const run = startRun(options);
  const pairs: Row[] = [];
  for (const file of await listFiles([path])) {
    for await (const content of unpack(file)) {
      // Standing in for two fields lets the columns mark the header row.
      const sheet = await sheetOf(content, {
        encoding: options.encoding,
        columns: { id: columns[0], title: columns[1] },
      });
      const reject = (position: number, cause: string): never => {
        throw new InputError(`${sheet.name}, ${sheet.unit} ${position}: ${cause}.`);
      };
      for await (const { names, cells } of sheet.rows({ ...run, needsReferences: false, wants: () => true, reject })) {
        const places = columns.map((column) => names.findIndex((name) => name.toLowerCase() === column));
        if (places.includes(-1)) throw new InputError(`${sheet.name} needs the columns "${columns.join('" and "')}".`);
        for (const row of cells) pairs.push(Object.fromEntries(columns.map((column, at) => [column, row[places[at]]])));
      }
    }
  }
  return pairs;
}
