import { InputError } from '../../run/errors.js';
import { wholeBytes, type Content } from '../files/unpack.js';
import type { FileOptions } from '../options.js';
import { findHeader, repeatsHeader } from './header.js';
import { isBlank, type Rows, type Sheet } from './sheet.js';

/** The sheets of an Excel workbook that hold anything. */
export async function workbookSheets(content: Content, options: FileOptions): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(await wholeBytes(content)).catch((error: Error) => {
    throw new InputError(`Cannot read the workbook ${content.name}: ${error.message}. Save it again, or as CSV.`);
  });
  return sheets.flatMap(({ sheet, data }) => {
    const { row: above, names } = findHeader(data, options);
    if (above < 0) return [];
    const rows: Rows = { names, cells: [], positions: [] };
    for (const [row, cells] of data.entries()) {
      if (row <= above || isBlank(cells) || repeatsHeader(cells, names)) continue;
      rows.cells.push(cells);
      rows.positions.push(row + 1);
    }
    const name = sheets.length > 1 ? `${content.name}: ${sheet}` : content.name;
    return [{ name, format: 'xlsx', unit: 'row', rows: () => [rows] }];
  });
}
