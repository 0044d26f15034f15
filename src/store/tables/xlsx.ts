import { Readable } from 'node:stream';
import { InputError } from '../../run/errors.js';
import type { RunOptions } from '../../run/run.js';
import { cellText, isMissing, needsGuard } from '../cell-text.js';
import { writeChunks } from '../write-chunks.js';
import { valueAt } from './decimal.js';
import type { Part } from './parts.js';

/** What Excel can open. */
const MOST = { rows: 1_048_576, columns: 16_384, characters: 32_767 };
const CHUNK_CHARACTERS = 1 << 18;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const HEADER_STYLE = 1;
/** Excel's own mark for text typed after an apostrophe: it stays text when the cell is edited. */
const QUOTED_STYLE = 2;

const override = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
const relationships = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const FIXED_FILES = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    ${override('workbook', 'sheet.main')}${override('worksheets/sheet1', 'worksheet')}${override('styles', 'styles')}
    </Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}">
    <sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
    <cellXfs><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1" quotePrefix="1"/><xf xfId="0" quotePrefix="1"/></cellXfs>
    <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

/** Streams a table into a workbook of one sheet. Text is stored as text, so none of it can run as a formula. */
export async function writeXlsx(parts: AsyncIterable<Part>, path: string, { signal }: RunOptions): Promise<void> {
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const archive = zip.outputStream as Readable;
  const entry = { mtime: new Date(1980, 0, 1), forceDosTimestamp: true, compressionLevel: 3 };
  for (const [name, xml] of Object.entries(FIXED_FILES)) zip.addBuffer(Buffer.from(PROLOG + xml), name, entry);
  const sheet = Readable.from(sheetChunks(parts), { objectMode: false }).on('error', (error) => archive.destroy(error));
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml', entry);
  zip.end();
  await writeChunks(archive, path, { signal }).finally(() => sheet.destroy());
}

async function* sheetChunks(parts: AsyncIterable<Part>): AsyncGenerator<string> {
  let chunk = `${PROLOG}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><sheetData>`;
  let written = 0;
  for await (const { names, columns, length } of parts) {
    if (names.length > MOST.columns) refuse(MOST.columns, `columns, and the table has ${names.length}`);
    if (Math.max(written, 1) + length > MOST.rows) refuse(MOST.rows, 'rows, and the table has more');
    if (written === 0) chunk += rowXml(names, ++written, names);
    for (let row = 0; row < length; row++) {
      const values = columns.map((column) => valueAt(column, row));
      chunk += rowXml(values, ++written, names);
      if (chunk.length < CHUNK_CHARACTERS) continue;
      yield chunk;
      chunk = '';
    }
  }
  yield `${chunk}</sheetData></worksheet>`;
}

function rowXml(values: unknown[], row: number, names: string[]): string {
  const cells = values.map((value, index) => {
    if (isMissing(value)) return '';
    const start = `<c r="${columnLetters(index)}${row}"`;
    if (typeof value === 'boolean') return `${start} t="b"><v>${Number(value)}</v></c>`;
    const exact = typeof value === 'bigint' ? Number.isSafeInteger(Number(value)) : Number.isFinite(value);
    if (exact) return `${start}><v>${value}</v></c>`;
    const text = cellText(value);
    if (text.length > MOST.characters) {
      refuse(MOST.characters, `characters in a cell, and "${names[index]}" has ${text.length} in row ${row}`);
    }
    const style = row === 1 ? HEADER_STYLE : needsGuard(text) ? QUOTED_STYLE : 0;
    return `${start} s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeCell(text)}</t></is></c>`;
  });
  return `<row r="${row}">${cells.join('')}</row>`;
}

function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** Characters that XML cannot hold are spelled `_x000B_`, and so is the underscore of text that looks like that. */
function escapeCell(text: string): string {
  return text
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[^\t\n -\ufffd]|_(?=x[\da-f]{4})/gi, (character) => {
      return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
    });
}

function refuse(most: number, what: string): never {
  throw new InputError(`Excel holds at most ${most.toLocaleString('en-US')} ${what}. Write .csv or .parquet instead.`);
}
