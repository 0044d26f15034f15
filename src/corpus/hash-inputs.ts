import { basename } from 'node:path';
import type { Run } from '../run/run.js';
import { hashChunks, hashFile } from '../store/hashes.js';
import type { HashedInput } from '../store/manifest.js';
import { listFiles } from './files/list-files.js';
import { PatentFiles } from './patent-files.js';
import type { PatentSource } from './patent.js';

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

/** The sources' files, and the first one's reading options. Hashing a table would take another pass over its text. */
export async function describeFilesRead(
  sources: unknown[],
  run: Run,
): Promise<{ inputs: HashedInput[]; reading?: object }> {
  const paths = sources.flatMap((source) => (source instanceof PatentFiles ? source.paths : []));
  return {
    inputs: await hashFiles(paths, run),
    reading: sources[0] instanceof PatentFiles ? sources[0].settings : undefined,
  };
}
