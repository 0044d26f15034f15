import { isAscii } from 'node:buffer';
import { InputError } from '../../run/errors.js';
import type { InputFile, Reading } from '../format.js';
import { LIMITS, mebibytes } from '../limits.js';
import { JsonCutter } from './json-values.js';
import { ObjectRows } from './objects.js';
import type { Rows, Sheet } from './sheet.js';

/** The keys under which services put their list of records. */
const LIST_KEYS = ['data', 'patents', 'results', 'records', 'rows', 'items'];

/** Python writes a missing number as NaN, which JSON does not allow. */
function parseJson(text: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN/g, (_, quoted) => quoted ?? 'null'));
  }
}

/** Gathers the bytes of each record, and parses it. */
class JsonRecords {
  readonly rows: ObjectRows;
  private pieces: Buffer[] = [];
  private size = 0;

  constructor(
    private readonly name: string,
    private readonly reading: Reading,
  ) {
    this.rows = new ObjectRows(name);
  }

  refuse(line: number, cause: string): never {
    throw new InputError(`${this.name}, line ${line}: ${cause}.`);
  }

  checkNesting(depth: number, line: number): void {
    if (depth > LIMITS.nesting) this.refuse(line, `values are nested over ${LIMITS.nesting} deep, which is the limit`);
  }

  hold(piece: Buffer, line: number): void {
    if (piece.length > 0) this.pieces.push(piece);
    if ((this.size += piece.length) > LIMITS.rowBytes) {
      this.refuse(line, `the record is over the limit of ${mebibytes(LIMITS.rowBytes)}; write one patent a line`);
    }
  }

  /** The bytes held, with their last piece. */
  finish(piece: Buffer, line: number): Buffer {
    if (this.pieces.length === 0) return piece;
    this.hold(piece, line);
    const bytes = Buffer.concat(this.pieces);
    [this.pieces, this.size] = [[], 0];
    return bytes;
  }

  parse(bytes: Buffer, line: number): void {
    const text = bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8').trim();
    if (text === '') return;
    let value;
    try {
      value = parseJson(text);
    } catch (error) {
      return this.reading.reject(line, `the record is cut off or is not valid JSON (${(error as Error).message})`);
    }
    const key = value?.id === undefined && LIST_KEYS.find((each) => value?.[each]?.[0] instanceof Object);
    for (const item of key ? value[key] : [value]) {
      if (!this.rows.add(item, line)) this.reading.reject(line, 'the record is not a JSON object');
    }
  }
}

/** Whether a line has brackets enough to pass the limit on nesting. Counting them is much quicker than a scan. */
function mayNestDeeply(bytes: Buffer): boolean {
  let count = 0;
  for (const bracket of [0x5b, 0x7b]) {
    for (let at = bytes.indexOf(bracket); at >= 0; at = bytes.indexOf(bracket, at + 1)) {
      if (++count > LIMITS.nesting) return true;
    }
  }
  return false;
}

async function* readLines(file: InputFile, reading: Reading): AsyncGenerator<Rows> {
  const records = new JsonRecords(file.name, reading);
  let line = 1;
  function endLine(piece: Buffer): void {
    const bytes = records.finish(piece, line);
    if (mayNestDeeply(bytes)) {
      const cutter = new JsonCutter();
      cutter.cut(bytes);
      records.checkNesting(cutter.deepest, line);
    }
    records.parse(bytes, line++);
  }
  for await (const chunk of file.utf8()) {
    let start = 0;
    for (let end; (end = chunk.indexOf(0x0a, start)) >= 0; start = end + 1) endLine(chunk.subarray(start, end));
    records.hold(chunk.subarray(start), line);
    yield records.rows.take();
  }
  endLine(Buffer.alloc(0));
  yield records.rows.take();
}

async function* readValues(file: InputFile, reading: Reading): AsyncGenerator<Rows> {
  const records = new JsonRecords(file.name, reading);
  const cutter = new JsonCutter();
  for await (const chunk of file.utf8()) {
    const { cuts, rest } = cutter.cut(chunk);
    records.checkNesting(cutter.deepest, cutter.line);
    for (const { start, end, line } of cuts) records.parse(records.finish(chunk.subarray(start, end), line), line);
    if (cutter.strayLine) records.refuse(cutter.strayLine, 'expected a JSON object for each patent');
    records.hold(chunk.subarray(rest), cutter.openLine);
    yield records.rows.take();
  }
  if (cutter.openLine || cutter.inArray) reading.reject(cutter.openLine || cutter.line, 'the file is cut off');
}

/** A file of JSON Lines, a JSON array or indented objects as a table. Null if it is none of them. */
export function jsonSheet(file: InputFile): Sheet | null {
  // A comment or a code fence above the records is an error, but one to report as JSON's.
  const head = file.head
    .toString()
    .trimStart()
    .replace(/^(\/\/|```).*\s*/, '');
  if (!/^(\{\s*["}]|\[\s*[[\]{])/.test(head)) return null;
  // Objects that start two lines running, or one that is whole on its line, mean one record a line.
  const isLines = /^\{(.*\r?\n\s*\{|.*\}[ \t]*\r?\n)/.test(head) && !/^.*[,[]\s*[\r\n]/.test(head);
  const read = isLines ? readLines : readValues;
  return { name: file.name, format: 'json', unit: 'line', rows: (reading) => read(file, reading) };
}
