import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { explainFileError } from './file-errors.js';

/** Lets `write` fill a hidden file beside `path` and renames it, so that `path` is never seen half written. */
export async function writeAtomically(path: string, write: (partialPath: string) => Promise<unknown>): Promise<void> {
  const partial = join(dirname(path), `.${basename(path).slice(0, 100)}.${randomUUID().slice(0, 8)}.partial`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await write(partial);
    const file = await open(partial, 'r+');
    await file.sync().finally(() => file.close());
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {}); // The first error is the one to report.
    throw explainFileError(error, 'write', path);
  }
}
