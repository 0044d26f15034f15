import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { InputError } from '../run/errors.js';
import { writeAtomically } from './atomic.js';
import { explainFileError } from './file-errors.js';

/** A kind of stored file. Raise `version` whenever its content changes shape. */
export interface StoredFormat {
  /** As messages name it, such as "topic model". */
  kind: string;
  version: number;
  /** By each earlier version, what turns its content into the present one's. */
  migrations?: Record<number, (content: never) => unknown>;
}

interface Envelope {
  format: string;
  version: number;
  content: unknown;
}

/** Saves plain data and typed arrays as gzipped CBOR, under its kind and version. */
export async function saveVersioned(path: string, { kind, version }: StoredFormat, content: unknown): Promise<void> {
  const { Encoder } = await import('cbor-x');
  const envelope: Envelope = { format: `patent-nuggets ${kind}`, version, content };
  const bytes = new Encoder({ useRecords: false, variableMapSize: true }).encode(envelope);
  const packed = await promisify(gzip)(bytes, { level: 1 });
  await writeAtomically(path, (partial) => writeFile(partial, packed));
}

/** Loads what `saveVersioned` wrote, and refuses a damaged file, another kind or a later version. */
export async function loadVersioned<Content>(
  path: string,
  { kind, version, migrations }: StoredFormat,
): Promise<Content> {
  const { decode } = await import('cbor-x');
  const packed = await readFile(path).catch((error) => Promise.reject(explainFileError(error, 'read', path)));
  const envelope = await promisify(gunzip)(packed)
    .then((bytes) => decode(bytes) as Envelope | null)
    .catch(() => null);
  if (envelope?.format !== `patent-nuggets ${kind}`) {
    throw new InputError(`${path} is not a saved ${kind}, or it is damaged.`);
  }
  if (envelope.version > version) {
    throw new InputError(
      `${path} has format version ${envelope.version}; this release reads up to ${version}. Upgrade patent-nuggets.`,
    );
  }
  const migrate = migrations?.[envelope.version];
  return (migrate ? migrate(envelope.content as never) : envelope.content) as Content;
}
