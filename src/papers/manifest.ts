import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { listFiles } from '../corpus/files/list-files.js';
import { PatentFiles } from '../corpus/patent-files.js';
import type { PatentSource } from '../corpus/patent.js';
import type { Run } from '../run/run.js';

export const MANIFEST_FORMAT = 'patent-nuggets manifest';

/** A file's bytes, or the rows of a table in memory. */
export interface HashedInput {
  name: string;
  sha256: string;
}

/** All that is needed to make a folder of tables and figures again, and to check that it was. */
export interface Manifest {
  format: typeof MANIFEST_FORMAT;
  version: 1;
  data: string;
  inputs: HashedInput[];
  options: Record<string, unknown>;
  seed: number;
  versions: Record<string, string>;
  exhibits: { paper: string; number: string; caption: string; files: string[]; settings?: Record<string, unknown> }[];
  /** These name each exhibit that was skipped, and why. */
  notices: string[];
}

async function hashOf(chunks: AsyncIterable<string | Buffer>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

/** The hash of each file, and of each file under a folder. */
export async function hashFiles(paths: string[], { signal }: Run): Promise<HashedInput[]> {
  const hashed: HashedInput[] = [];
  for (const { path } of paths.length > 0 ? await listFiles(paths) : []) {
    hashed.push({
      name: basename(path),
      sha256: await hashOf(createReadStream(path, { signal, highWaterMark: 1 << 20 })),
    });
  }
  return hashed;
}

export async function hashPatents(source: PatentSource, run: Run): Promise<HashedInput[]> {
  if (source instanceof PatentFiles) return hashFiles(source.paths, run);
  async function* lines(): AsyncGenerator<string> {
    for await (const batch of source.batches(run)) yield batch.map((patent) => `${JSON.stringify(patent)}\n`).join('');
  }
  return [{ name: `the rows of ${source.name}`, sha256: await hashOf(lines()) }];
}

/** The versions of this package, of Node and of the libraries, which the package pins exactly. */
export async function listVersions(): Promise<Record<string, string>> {
  const { name, version, dependencies } = JSON.parse(
    await readFile(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  return { [name]: version, node: process.versions.node, ...dependencies };
}
