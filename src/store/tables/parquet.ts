import { rm } from 'node:fs/promises';
import { machineMemory } from '../../run/machine-memory.js';
import { InputError } from '../../run/errors.js';
import type { RunOptions } from '../../run/run.js';
import { cellText, isList, isMissing, toJson } from '../cell-text.js';
import { openDuckDB, sqlName, sqlPath, sqlText } from '../duckdb.js';
import { writeChunks } from '../write-chunks.js';
import { RowEncoder } from './delimited.js';
import type { Part } from './parts.js';

const NUMBER_TYPES = ['INTEGER', 'BIGINT', 'FLOAT', 'DOUBLE'];
const ROW_GROUP_BYTES = 32 << 20;
const ROW_GROUP_ROWS = 122_880;
/** DuckDB handles this many rows at a time, however long they are. */
const VECTOR_ROWS = 2048;
const LEAST_MEMORY = 160 << 20;

/**
 * Writes Parquet through DuckDB. The rows are staged as CSV beside the file: that is quicker than handing values over
 * one by one, takes little memory, and lets each column's type follow from all of its values.
 */
export async function writeParquet(parts: AsyncIterable<Part>, path: string, options: RunOptions): Promise<void> {
  const staged = `${path}.csv`;
  const encoder = new RowEncoder(',', (value) => (isList(value) ? toJson(value) : cellText(value)));
  let names: string[] = [];
  let types: (string | undefined)[] = [];
  let [rows, bytes] = [0, 0];
  async function* stage(): AsyncGenerator<Buffer> {
    for await (const part of parts) {
      names = part.names;
      types = part.columns.map((column, index) => columnType(column, types[index]));
      rows += part.length;
      // A constant first cell keeps a row of nulls from being an empty line.
      for (const chunk of encoder.encode({ ...part, columns: [new Uint8Array(part.length), ...part.columns] })) {
        bytes += chunk.length;
        yield chunk;
      }
    }
  }
  try {
    await writeChunks(stage(), staged, { signal: options.signal, mode: 0o600 });
    if (names.length === 0) throw new InputError('A Parquet file needs a column, and the table has none.');
    const source = `read_csv(${sqlPath(staged)}, auto_detect = false, header = false, hive_partitioning = false, parallel = false,
      delim = ',', quote = '"', escape = '"', new_line = '\\n', allow_quoted_nulls = false,
      max_line_size = ${encoder.longestRow + 1024}, buffer_size = ${4 * encoder.longestRow + (8 << 20)},
      columns = {first: 'VARCHAR', ${types.map((type, index) => `c${index}: '${stagedType(type)}'`).join(', ')}})`;
    const selected = distinctNames(names).map((name, index) => {
      const value = types[index]?.endsWith('[]')
        ? `c${index}::JSON::${types[index].replace(/^\[/, 'VARCHAR[')}`
        : `c${index}`;
      return `${value} AS ${sqlName(name)}`;
    });
    const groupRows = Math.min(ROW_GROUP_ROWS, Math.ceil((ROW_GROUP_BYTES * (rows + 1)) / (bytes + 1)));
    // Without a limit DuckDB keeps all that it has read; with too low a one, a group of long rows does not fit.
    const memory = LEAST_MEMORY + 8 * Math.min(bytes, (groupRows + VECTOR_ROWS) * encoder.longestRow);
    const rowsQuery = `SELECT ${selected.join(', ')} FROM ${source}`;
    await execute(
      `COPY (${rowsQuery}) TO ${sqlText(path)} (FORMAT parquet, ROW_GROUP_SIZE ${groupRows})`,
      memory,
      options,
    );
  } finally {
    await rm(staged, { force: true });
  }
}

/**
 * DuckDB ignores letter case in names. Of two such the later keeps its name, since a user's own columns, such as
 * `Status`, follow those that are made from them.
 */
function distinctNames(names: string[]): string[] {
  const folded = names.map((name) => name.toLowerCase());
  return names.map((name, at) => {
    if (folded.lastIndexOf(folded[at]) === at) return name;
    let copy = 1;
    while (folded.includes(`${folded[at]}_${copy}`)) copy++;
    folded[at] += `_${copy}`;
    return `${name}_${copy}`;
  });
}

async function execute(statement: string, memory: number, options: RunOptions): Promise<void> {
  const database = await openDuckDB(options, { memory_limit: `${Math.floor(Math.min(memory, machineMemory() / 2))}B` });
  try {
    await database.connection.run(statement);
  } catch (error) {
    options.signal?.throwIfAborted();
    const reason = /^IO Error: .*: (.*)$/.exec((error as Error).message)?.[1];
    throw reason ? new InputError(`Cannot write the Parquet file: ${reason.toLowerCase()}.`, { cause: error }) : error;
  } finally {
    await database.close();
  }
}

function stagedType(type = 'VARCHAR'): string {
  return type.endsWith('[]') ? 'VARCHAR' : type;
}

/** The narrowest type that holds the values and those of type `earlier`. Undefined while all are missing. */
function columnType(column: ArrayLike<unknown>, earlier?: string): string | undefined {
  if (column instanceof Float32Array) return commonType(earlier, 'FLOAT');
  if (column instanceof Float64Array) return commonType(earlier, 'DOUBLE');
  let type = earlier;
  for (let row = 0; row < column.length && type !== 'VARCHAR'; row++) type = commonType(type, valueType(column[row]));
  return type;
}

function valueType(value: unknown): string | undefined {
  if (isMissing(value)) return undefined;
  if (typeof value === 'number')
    return (value | 0) === value ? 'INTEGER' : Number.isSafeInteger(value) ? 'BIGINT' : 'DOUBLE';
  if (typeof value === 'bigint') return BigInt.asIntN(64, value) === value ? 'BIGINT' : 'VARCHAR';
  if (typeof value === 'boolean') return 'BOOLEAN';
  if (value instanceof Date) return 'TIMESTAMP';
  return isList(value) ? `${columnType(value as unknown[]) ?? ''}[]` : 'VARCHAR';
}

function commonType(a: string | undefined, b: string | undefined): string | undefined {
  if (!a || !b || a === b) return a || b;
  if (a.endsWith('[]') && b.endsWith('[]')) return `${commonType(a.slice(0, -2), b.slice(0, -2))}[]`;
  if (!NUMBER_TYPES.includes(a) || !NUMBER_TYPES.includes(b)) return 'VARCHAR';
  return a.includes('INT') && b.includes('INT') ? 'BIGINT' : 'DOUBLE';
}
