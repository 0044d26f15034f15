import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { readPatents } from '../../dist/corpus/read-patents.js';
import { scratchFolder } from '../support/helpers.ts';

export const quiet = { onNotice() {} };

/** Gives a function that writes a file in a scratch folder and returns its path. */
export function fileWriter() {
  const folder = scratchFolder();
  return (name, content) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}

export const read = (paths, options = {}) => readPatents(paths, { ...quiet, ...options });

/** A table's rows without their empty cells. */
export const filled = (table) =>
  table.objects().map((row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)));

export const rowsOf = async (paths, options) => filled(await read(paths, options));

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Rows as PatentsView writes them: text quoted, numbers bare. */
export const tsv = (rows) =>
  rows
    .map((row) => row.map((cell) => (typeof cell === 'string' ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t'))
    .join('\n');

function littleEndian(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** A zip archive of `{ name: content }`. `claimedSize` replaces the true size of each member. */
export function zip(members, claimedSize) {
  const [bodies, directory] = [[], []];
  for (const [path, content] of Object.entries(members)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const sizes = [crc32(bytes), packed.length, claimedSize ?? bytes.length].map((value) => [4, value]);
    const shared = littleEndian([2, 20], [2, 0x800], [2, 8], [4, 0], ...sizes, [2, name.length], [2, 0]);
    const place = littleEndian([6, 0], [4, 0], [4, Buffer.concat(bodies).length]);
    directory.push(Buffer.concat([littleEndian([4, 0x02014b50], [2, 20]), shared, place, name]));
    bodies.push(Buffer.concat([littleEndian([4, 0x04034b50]), shared, name, packed]));
  }
  const [body, list, count] = [Buffer.concat(bodies), Buffer.concat(directory), [2, directory.length]];
  const end = littleEndian([4, 0x06054b50], [4, 0], count, count, [4, list.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, list, end]);
}
