import { cellText, guardText, isMissing } from '../cell-text.js';
import { NUMBER_BYTES, putFloat32, putNumber } from './decimal.js';
import type { Part } from './parts.js';

const CHUNK_BYTES = 1 << 20;
const NEWLINE = 10;
/** Text up to this long is quicker copied by a loop than by a native call. */
const SHORT_TEXT = 48;
/** Semicolons too, which some locales' spreadsheets split at. */
const NEEDS_QUOTES = /[",;\t\r\n]|^$/;
/** For each ASCII character: 0 needs a closer look, 1 is plain except at the start, 2 is plain anywhere. */
const PLAIN = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return NEEDS_QUOTES.test(character) ? 0 : "'=+-@".includes(character) ? 1 : 2;
});

/** Text as a cell of CSV or TSV. */
export const quoted = (text: string): string => (NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** Encodes rows as CSV or TSV (RFC 4180 quoting, line feeds), a chunk at a time. */
export class RowEncoder {
  /** In bytes, of all rows so far. */
  longestRow = 0;
  private bytes = Buffer.allocUnsafe(2 * CHUNK_BYTES);
  private readonly delimiter: number;

  /** `spell` gives the text of any value other than a number. */
  constructor(
    delimiter: string,
    private readonly spell: (value: unknown) => string,
  ) {
    this.delimiter = delimiter.charCodeAt(0);
  }

  *encode({ columns, length }: Omit<Part, 'names'>): Generator<Buffer> {
    for (let row = 0; row < length;) {
      const [nextRow, size] = this.fill(columns, row, length);
      row = nextRow;
      yield Buffer.from(this.bytes.subarray(0, size));
    }
  }

  private fill(columns: Part['columns'], row: number, length: number): [number, number] {
    const singles = columns.map((column) => (column instanceof Float32Array ? column : null));
    let at = 0;
    for (; row < length && at < CHUNK_BYTES; row++) {
      const start = at;
      for (let index = 0; index < columns.length; index++) {
        if (at + SHORT_TEXT + NUMBER_BYTES > this.bytes.length) this.makeRoom(at, CHUNK_BYTES);
        const single = singles[index];
        if (single === null) at = this.putValue(at, columns[index][row]);
        else if (!Number.isNaN(single[row])) at = putFloat32(this.bytes, at, single[row]);
        this.bytes[at++] = this.delimiter;
      }
      this.bytes[at - 1] = NEWLINE;
      if (at - start > this.longestRow) this.longestRow = at - start;
    }
    return [row, at];
  }

  private putValue(at: number, value: unknown): number {
    const { bytes } = this;
    if (typeof value === 'number') return Number.isNaN(value) ? at : putNumber(bytes, at, value);
    if (typeof value === 'string' && value.length <= SHORT_TEXT && PLAIN[value.charCodeAt(0)] === 2) {
      let index = 0;
      for (let code; index < value.length && (code = value.charCodeAt(index)) < 128 && PLAIN[code] > 0; index++) {
        bytes[at + index] = code;
      }
      if (index === value.length) return at + index;
    }
    if (isMissing(value)) return at;
    const text = typeof value === 'bigint' ? String(value) : this.spell(value);
    const cell = quoted(text);
    this.makeRoom(at, 3 * cell.length + 1);
    return at + this.bytes.write(cell, at);
  }

  private makeRoom(used: number, wanted: number): void {
    if (used + wanted > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes.subarray(0, used)], 2 * (used + wanted));
  }
}

/** A table as CSV or TSV under a header, with text that looks like a formula kept from running. */
export async function* delimitedChunks(parts: AsyncIterable<Part>, delimiter: string): AsyncGenerator<Buffer> {
  const encoder = new RowEncoder(delimiter, (value) => guardText(cellText(value)));
  let started = false;
  for await (const part of parts) {
    if (!started) yield* encoder.encode({ columns: part.names.map((name) => [name]), length: 1 });
    started = true;
    yield* encoder.encode(part);
  }
}
