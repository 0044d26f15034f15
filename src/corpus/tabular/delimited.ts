import { isAscii } from 'node:buffer';
import { createRequire } from 'node:module';
import type PapaParse from 'papaparse';
import { InputError } from '../../run/errors.js';
import { unguardText } from '../../store/cell-text.js';
import type { InputFile, Reading } from '../format.js';
import { LIMITS, mebibytes } from '../limits.js';
import type { FileOptions } from '../options.js';
import { findHeader, HEADER_ROWS, repeatsHeader, type Header } from './header.js';
import { isBlank, type Rows, type Sheet } from './sheet.js';

/** Where several fit equally well, the first is taken. In `fastMode` a quote is an ordinary character. */
const DIALECTS: PapaParse.ParseConfig<string[]>[] = [
  ...[',', '\t', ';', '|', ', ', '; '].map((delimiter) => ({ delimiter, newline: '\n' as const })),
  { delimiter: '\t', newline: '\n', fastMode: true },
];

const SLICE_BYTES = 2 ** 15;

// Requiring it takes a third of the time that importing it does.
const papa = (): typeof PapaParse => createRequire(import.meta.url)('papaparse');

const withPlainLineEnds = (text: string): string => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);

interface Shape {
  dialect: PapaParse.ParseConfig<string[]>;
  header: Header;
  /** The cells in a row, which a separator at the end of each makes differ from those in the header. */
  width: number;
  /** How far the rows below the header bear the dialect out. */
  fit: number;
}

function shapeIn(head: string, dialect: Shape['dialect'], options: FileOptions): Shape {
  const { data, errors } = papa().parse(head, { ...dialect, preview: 4 * HEADER_ROWS });
  const header = findHeader(data, options);
  const rows = data.slice(header.row + 1).filter((cells) => !isBlank(cells));
  const named = header.names.findLastIndex(Boolean) + 1;
  const first = rows[0]?.length;
  const isWidth = first >= named && rows.slice(0, -1).every((cells) => cells.length === first);
  const width = isWidth ? first : header.names.length;
  const misfits = rows.slice(0, -1).filter((cells) => cells.length !== width).length;
  const strayQuotes = rows.some((cells) => cells.some((cell) => /^ ?".*"$/.test(cell))) ? 0.5 : 0;
  const badQuotes = errors.filter(({ code }) => code === 'InvalidQuotes').length;
  const quotedHeader = header.names.some((name) => name.startsWith('"')) ? Infinity : 0;
  return { dialect, header, width, fit: -misfits - strayQuotes - badQuotes - quotedHeader };
}

/** Rows made from a small slice are gone before the garbage collector has to move them. */
async function* inSlices(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) yield chunk.subarray(at, at + SLICE_BYTES);
  }
}

/**
 * The text in pieces that end with a line, with a character for each byte. Separators and quotes are ASCII, so this
 * can be split as it is, and only the few rows with other characters need decoding.
 */
async function* wholeLines(file: InputFile, tooLong: () => Error): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  let size = 0;
  const decode = (bytes: Buffer): string => withPlainLineEnds(bytes.toString('latin1'));
  for await (const chunk of inSlices(file.utf8())) {
    const end = chunk.lastIndexOf(0x0a) + 1 || chunk.subarray(0, -1).lastIndexOf(0x0d) + 1;
    if (end > 0) {
      yield decode(Buffer.concat([...pieces, chunk.subarray(0, end)]));
      [pieces, size] = [[], 0];
    }
    pieces.push(chunk.subarray(end));
    if ((size += chunk.length - end) > LIMITS.rowBytes) throw tooLong();
  }
  yield decode(Buffer.concat([...pieces, Buffer.from('\n')]));
}

async function* readRows(file: InputFile, { dialect, header, width }: Shape, reading: Reading): AsyncGenerator<Rows> {
  const { names } = header;
  const { parse } = papa();
  let above = header.row + 1;
  let line = 1;
  const tooLong = (): Error =>
    new InputError(
      `${file.name}, line ${line}: the row is over the limit of ${mebibytes(LIMITS.rowBytes)}. Is a quote left open?`,
    );

  function addRow(rows: Rows, cells: string[]): void {
    if (above-- > 0 || isBlank(cells) || repeatsHeader(cells, names)) return;
    if (cells.length !== names.length && (cells.length !== width || !isBlank(cells.slice(names.length)))) {
      return reading.reject(line, `the row has ${cells.length} fields where the header has ${names.length}`);
    }
    for (let at = 0; at < cells.length; at++) if (cells[at].startsWith("'")) cells[at] = unguardText(cells[at]);
    rows.cells.push(cells);
    rows.positions.push(line);
  }

  /** Adds the rows of a text, and gives what is left when it ends inside quotes. */
  function addRows(rows: Rows, text: string, isLast: boolean): string {
    const bytes = Buffer.from(text, 'latin1');
    for (;;) {
      const offset = bytes.length - text.length;
      let start = 0;
      let fault: string | undefined;

      parse<string[]>(text, {
        ...dialect,
        step({ data, errors, meta: { cursor } }, parser) {
          if (errors.length > 0 && (above <= 0 || cursor === text.length)) {
            fault = errors[0].code;
            return parser.abort();
          }
          const isPlain = isAscii(bytes.subarray(offset + start, offset + cursor));
          if (cursor > start) addRow(rows, isPlain ? data : data.map((cell) => Buffer.from(cell, 'latin1').toString()));
          while (start < cursor) [start, line] = [text.indexOf('\n', start) + 1, line + 1];
        },
      });
      if (!fault || (fault === 'MissingQuotes' && !isLast)) return text.slice(start);
      const isOpen = fault === 'MissingQuotes';
      reading.reject(line++, isOpen ? 'a quote is never closed' : 'a quote is left open, or is not doubled in a field');
      // The parser has run on into later rows, so it starts again on the next line.
      text = text.slice(text.indexOf('\n', start) + 1);
    }
  }

  let text = '';
  let unfinished = 0;
  for await (const piece of wholeLines(file, tooLong)) {
    text += piece;
    if (text.length > LIMITS.rowBytes) throw tooLong();
    // Waiting until a long row has doubled keeps the time spent on it linear.
    if (text.length < 2 * unfinished) continue;
    const rows: Rows = { names, cells: [], positions: [] };
    text = addRows(rows, text, false);
    unfinished = text.length;
    yield rows;
  }
  const rows: Rows = { names, cells: [], positions: [] };
  addRows(rows, text, true);
  yield rows;
}

/** A text file as a table, split at whichever separator gives a header and even rows. */
export function delimitedSheet(file: InputFile, options: FileOptions): Sheet {
  const head = withPlainLineEnds(file.head.toString());
  const [shape] = DIALECTS.filter(({ delimiter }, at) => at === 0 || head.includes(delimiter as string))
    .map((dialect) => shapeIn(head, dialect, options))
    .sort((a, b) => b.header.score - a.header.score || b.fit - a.fit || b.header.names.length - a.header.names.length);
  const format = shape.dialect.delimiter === '\t' ? 'tsv' : 'csv';
  return { name: file.name, format, unit: 'line', rows: (reading) => readRows(file, shape, reading) };
}
