import { randomUUID } from 'node:crypto';
import { access, chmod, constants, mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../run/errors.js';
import { explainFileError } from './file-errors.js';
import { refuseInput } from './inputs.js';

/** Makes the path's folder, and refuses an input, a folder, a device or a place that cannot be written. */
export async function prepareDestination(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null);
    if (existing && !existing.isFile()) throw new InputError(`Cannot write ${path}: it is not a file. Name a file.`);
    await refuseInput(path);
    await mkdir(dirname(path), { recursive: true });
    await access(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw explainFileError(error, 'write', path);
  }
}

/**
 * Lets `write` fill a hidden file beside `path` and renames it, so that `path` is never seen half written. A file
 * that is replaced keeps its permissions, and a link its target. `durable: false` saves the wait for the disk, for
 * files whose reader notices what a power cut has done to them.
 */
export async function writeAtomically(
  path: string,
  write: (partialPath: string) => Promise<unknown>,
  { durable = true } = {},
): Promise<void> {
  await prepareDestination(path);
  const target = await realpath(path).catch(() => resolve(path));
  const partial = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID().slice(0, 8)}.partial`);
  try {
    await write(partial);
    await refuseInput(path); // Streamed rows may have been read from it meanwhile.
    const replaced = await stat(target).catch(() => null);
    if (durable) {
      const file = await open(partial, 'r+');
      await file.sync().finally(() => file.close());
    }
    if (replaced) await chmod(partial, replaced.mode);
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {}); // The first error is the one to report.
    throw explainFileError(error, 'write', path);
  }
}
