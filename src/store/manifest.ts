import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { factsOf, type Notice } from '../notices/notice.js';
import type { OutputFolder } from './output-folder.js';

export const MANIFEST = 'manifest.json';
const FORMAT = 'patent-nuggets manifest';

/** A file's bytes, or the rows of a table in memory. */
export interface HashedInput {
  name: string;
  sha256: string;
}

/** A folder's `manifest.json`: all that is needed to make its files again, and to check that they were. */
export interface FolderManifest {
  format: typeof FORMAT;
  version: 1;
  command: string;
  data: string;
  inputs: HashedInput[];
  options: Record<string, unknown>;
  /** What was written. */
  files: HashedInput[];
  versions: Record<string, string>;
  /** These name whatever was skipped, and why. */
  notices: string[];
}

/** The versions of this package, of Node and of the libraries, which the package pins exactly. */
export async function listVersions(): Promise<Record<string, string>> {
  const { name, version, dependencies } = JSON.parse(
    await readFile(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  return { [name]: version, node: process.versions.node, ...dependencies };
}

/** Adds the manifest to a folder, after its other files. `facts` may hold more than every manifest does. */
export async function addManifest<Facts extends Pick<FolderManifest, 'command' | 'data' | 'inputs' | 'options'>>(
  folder: OutputFolder,
  facts: Facts & { files?: HashedInput[] },
  { noticeData }: { noticeData: Notice[] },
): Promise<FolderManifest & Facts> {
  const manifest = {
    ...({ format: FORMAT, version: 1 } as const),
    ...facts,
    files: facts.files ?? folder.added(),
    versions: await listVersions(),
    notices: factsOf(noticeData),
  };
  await folder.add(MANIFEST, (path) => writeFile(path, `${JSON.stringify(manifest, null, 2)}\n`));
  return manifest;
}

/** The manifest in a file, or null if it is any other file. */
export async function readManifest<Manifest extends FolderManifest>(path: string): Promise<Manifest | null> {
  if (!/^manifest(\.new(-\d+)?)?\.json$/.test(basename(path))) return null;
  const manifest = await readFile(path, 'utf8')
    .then((text) => JSON.parse(text))
    .catch(() => null);
  return manifest?.format === FORMAT ? manifest : null;
}
