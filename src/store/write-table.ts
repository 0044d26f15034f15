import { extname } from 'node:path';
import { startCall } from '../options/check-options.js';
import { oneOf } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import type { Schema } from '../options/schema.js';
import { choose, InputError } from '../run/errors.js';
import type { RunOptions } from '../run/run.js';
import { writeAtomically } from './atomic.js';
import { delimitedChunks } from './tables/delimited.js';
import { jsonLinesChunks } from './tables/json-lines.js';
import { partsOf, type Part, type TableOrParts } from './tables/parts.js';
import { writeChunks } from './write-chunks.js';

type Encode = (parts: AsyncIterable<Part>) => AsyncIterable<string | Buffer>;
type Write = (parts: AsyncIterable<Part>, path: string, options: RunOptions) => Promise<void>;

/** The formats that can also go down a pipe. */
export const TEXT_FORMATS = {
  csv: (parts) => delimitedChunks(parts, ','),
  tsv: (parts) => delimitedChunks(parts, '\t'),
  jsonl: jsonLinesChunks,
} satisfies Record<string, Encode>;

function asFile(encode: Encode): Write {
  return (parts, path, { signal }) => writeChunks(encode(parts), path, { signal });
}

export const WRITERS = {
  csv: asFile(TEXT_FORMATS.csv),
  tsv: asFile(TEXT_FORMATS.tsv),
  jsonl: asFile(TEXT_FORMATS.jsonl),
  parquet: async (...given) => (await import('./tables/parquet.js')).writeParquet(...given),
  xlsx: async (...given) => (await import('./tables/xlsx.js')).writeXlsx(...given),
} satisfies Record<string, Write>;

/** A format in which tables are written. */
export type TableFormat = keyof typeof WRITERS;

/** The options of `writeTable`. */
export interface WriteOptions extends RunOptions {
  /** Default: as the path's extension says. */
  format?: TableFormat;
}

export const WRITE_OPTIONS: Schema<WriteOptions> = { ...RUN_OPTIONS, format: oneOf('format', WRITERS) };

/** The format that is asked for, or else the one that the path's extension names. */
export function formatOf(path: string, asked?: string): TableFormat {
  const extension = extname(path).slice(1).toLowerCase().replace('ndjson', 'jsonl');
  const named = Object.hasOwn(WRITERS, extension) ? (extension as TableFormat) : undefined;
  const format = asked === undefined ? named : choose('format', asked, WRITERS);
  if (format === undefined) {
    throw new InputError(
      `Cannot tell which format ${path} should have. End it in .${Object.keys(WRITERS).join(', .')}.`,
    );
  }
  if (named && named !== format) throw new InputError(`${path} would hold ${format}. Give it the ending .${format}.`);
  return format;
}

/**
 * Writes a table as CSV, TSV, JSON Lines, Parquet or xlsx. The file appears whole or not at all, and never replaces
 * one that patents were read from. Pass an async iterable of tables to write more rows than memory holds.
 *
 * @example await writeTable(ranked, 'ranked.xlsx');
 */
export async function writeTable(data: TableOrParts, path: string, options: WriteOptions = {}): Promise<void> {
  const { signal, threads, format } = startCall('writeTable', WRITE_OPTIONS, options);
  const write = WRITERS[formatOf(path, format)];
  await writeAtomically(path, (partial) => write(partsOf(data), partial, { signal, threads }));
}
