/** The user's own vectors, from a file or a table. */
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { firstBytes } from '../corpus/files/unpack.js';
import { joinById, type Identified } from '../corpus/join-by-id.js';
import { kindOf } from '../corpus/pipeline/record.js';
import { streamRows } from '../corpus/read-rows.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { explainFileError } from '../store/file-errors.js';
import { rememberInput } from '../store/inputs.js';
import { toRows, type TableLike } from '../tables/table-like.js';
import { counted } from '../wording/counts.js';
import type { Embedder } from './embedder.js';
import { NUMPY_MARK, readNumpy } from './numpy.js';
import { vectorReader, type VectorRow } from './vector-table.js';

const MOST_NAMED = 3;

/** For each patent, its vector, if it has one. */
type Match = (patents: Identified[]) => (Float32Array | undefined)[];

function byId(name: string, rows: VectorRow[]): Match {
  const rowsOf = joinById(rows) as (patent: Identified) => VectorRow[];
  const kindIn = ({ id, kind }: VectorRow): string | undefined => kindOf({ id, kind: kind ? String(kind) : null });
  return (patents) =>
    patents.map((patent) => {
      const [first, ...more] = rowsOf(patent);
      if (more.some((row) => kindIn(row) === kindIn(first) && !isDeepStrictEqual(row.vector, first.vector))) {
        throw new InputError(`There are different vectors for ${patent.id} in ${name}. Keep one.`);
      }
      return first?.vector;
    });
}

function byOrder(name: string, vectors: Float32Array[]): Match {
  return ({ length }) => {
    if (length === vectors.length) return vectors;
    throw new InputError(
      `${name} has ${counted(vectors.length, 'vector')} and no ids, but ${counted(length, 'patent')} remain after ` +
        'reading. Save the vectors in a table with an "id" column.',
    );
  };
}

function fromTable(name: string, table: TableLike): Match {
  const rows = toRows(table);
  const names = Object.keys(rows[0] ?? {});
  const read = vectorReader(name, names, Object.values(rows[0] ?? {}));
  return byId(
    name,
    rows.map((row) => read(names.map((column) => row[column]))),
  );
}

async function fromFile(path: string, run: Run): Promise<Match> {
  rememberInput(path);
  const explain = (error: unknown): Promise<never> => Promise.reject(explainFileError(error, 'read', path));
  const mark = await firstBytes(createReadStream(path), NUMPY_MARK.length).catch(explain);
  if (mark.toString('latin1') === NUMPY_MARK)
    return byOrder(path, readNumpy(path, await readFile(path).catch(explain)));
  if (/\.(?:npz|pkl|pickle|pt)$/i.test(path)) {
    throw new InputError(`Cannot read ${path}. Save the vectors as CSV, JSON Lines, Parquet or .npy.`);
  }
  const rows: VectorRow[] = [];
  let reader: { names: string[]; read(cells: unknown[]): VectorRow } | undefined;
  for await (const { names, cells } of streamRows(path, {}, run)) {
    run.signal?.throwIfAborted();
    for (const row of cells) {
      if (reader?.names !== names) reader = { names, read: vectorReader(path, names, row) };
      rows.push(reader.read(row));
    }
  }
  return byId(path, rows);
}

/** What is wrong with a vector, beside one of the usual size. */
function faultOf(vector: Float32Array, usual: { id: string; size: number }): string | null {
  if (!vector.every(Number.isFinite)) return 'has a value that is missing or is no number';
  if (vector.length !== usual.size)
    return `has ${counted(vector.length, 'value')}, but that of ${usual.id} has ${usual.size}`;
  return vector.some((value) => value !== 0) ? null : 'is all zeros';
}

/** Every patent with words must have a sound vector. Other rows are not looked at. */
export async function openOwnVectors(given: string | TableLike, run: Run): Promise<Embedder> {
  const name = typeof given === 'string' ? given : 'the table of `embeddings`';
  const match = typeof given === 'string' ? await fromFile(given, run) : fromTable(name, given);
  return {
    async embed(patents, wanted, put) {
      const vectors = match(patents) as Float32Array[];
      const lacking = wanted.filter((position) => !vectors[position]?.length).map((position) => patents[position].id);
      if (lacking.length > 0) {
        const ids = lacking.slice(0, MOST_NAMED).join(', ') + (lacking.length > MOST_NAMED ? ', …' : '');
        throw new InputError(`There is no vector in ${name} for ${counted(lacking.length, 'patent')}: ${ids}.`);
      }
      for (const position of wanted) {
        const fault = faultOf(vectors[position], { id: patents[wanted[0]].id, size: vectors[wanted[0]].length });
        if (fault) throw new InputError(`In ${name}, the vector of ${patents[position].id} ${fault}.`);
        put(position, vectors[position]);
      }
    },
  };
}
