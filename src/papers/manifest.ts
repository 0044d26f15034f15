import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { listFiles } from '../corpus/files/list-files.js';
import { PatentFiles } from '../corpus/patent-files.js';
import type { PatentSource } from '../corpus/patent.js';
import type { Run } from '../run/run.js';
import { hashChunks, hashFile } from '../store/hashes.js';
import { unchangedSince } from '../store/output-folder.js';

export const MANIFEST = 'manifest.json';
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

/** The unchanged files that the first release wrote in a folder. Its manifest names them, and was written last. */
export async function findUnlisted(folder: string): Promise<string[]> {
  const manifest: Manifest | null = await readFile(join(folder, MANIFEST), 'utf8')
    .then((text) => JSON.parse(text))
    .catch(() => null);
  if (manifest?.format !== MANIFEST_FORMAT) return [];
  const names = (manifest.exhibits ?? []).flatMap(({ files }) => files).filter((name) => name === basename(name));
  return unchangedSince(folder, MANIFEST, [...names, MANIFEST]);
}

/** The hash of each file, and of each file under a folder. */
export async function hashFiles(paths: string[], { signal }: Run): Promise<HashedInput[]> {
  const hashed: HashedInput[] = [];
  for (const { path } of paths.length > 0 ? await listFiles(paths) : []) {
    hashed.push({ name: basename(path), sha256: await hashFile(path, signal) });
  }
  return hashed;
}

export async function hashPatents(source: PatentSource, run: Run): Promise<HashedInput[]> {
  if (source instanceof PatentFiles) return hashFiles(source.paths, run);
  async function* lines(): AsyncGenerator<string> {
    for await (const batch of source.batches(run)) yield batch.map((patent) => `${JSON.stringify(patent)}\n`).join('');
  }
  return [{ name: `the rows of ${source.name}`, sha256: await hashChunks(lines()) }];
}

/** The versions of this package, of Node and of the libraries, which the package pins exactly. */
export async function listVersions(): Promise<Record<string, string>> {
  const { name, version, dependencies } = JSON.parse(
    await readFile(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  return { [name]: version, node: process.versions.node, ...dependencies };
}
