import { constants, open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../run/errors.js';
import { prepareDestination } from '../store/atomic.js';
import { explainFileError } from '../store/file-errors.js';
import type { RemoteFile } from './listing.js';
import { PassingFailure, type Portal } from './portal.js';

/** A file's size, or null if there is none. */
export function sizeOf(path: string): Promise<number | null> {
  return stat(path).then(
    ({ size }) => size,
    () => null,
  );
}

/**
 * Downloads a file to a hidden name, going on from what an earlier attempt at the same release left there, and gives
 * it its own name only when it has the listed size. `onBytes` hears how much of it there is.
 */
export async function fetchFile(
  portal: Portal,
  file: RemoteFile,
  path: string,
  onBytes: (held: number) => void,
): Promise<void> {
  await prepareDestination(path);
  const partial = join(dirname(path), `.${file.name}.${file.release}.partial`);
  try {
    await portal.persist(file.name, () => continueFile(portal, file, partial, onBytes));
    await rename(partial, path);
  } catch (error) {
    throw explainFileError(error, 'write', path);
  }
}

async function continueFile(
  portal: Portal,
  file: RemoteFile,
  partial: string,
  onBytes: (held: number) => void,
): Promise<void> {
  const start = await sizeOf(partial);
  if (start === file.bytes) return;
  const response = await portal.getFile(file.url, start ?? 0);
  const { status, headers, body } = response;
  const resumed = status === 206 && headers.get('content-range')?.startsWith(`bytes ${start ?? 0}-`);
  if (status === 416 || (status === 206 && !resumed)) {
    await body?.cancel();
    await rm(partial, { force: true });
    throw new PassingFailure('the service could not go on from the part already here');
  }
  if (!response.ok || !body) throw new InputError(`The service would not give ${file.name} (status ${status}).`);

  let held = resumed ? (start ?? 0) : 0;
  const length = headers.has('content-length') ? held + Number(headers.get('content-length')) : file.bytes;
  const wrongSize = new InputError(`${file.name} does not have its listed size, so it was not kept. Try again later.`);
  if (length !== file.bytes) {
    await body.cancel();
    throw wrongSize;
  }
  const handle = await open(partial, constants.O_WRONLY | constants.O_CREAT | (resumed ? 0 : constants.O_TRUNC));
  try {
    for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
      if (held + chunk.length > file.bytes) {
        await rm(partial);
        throw wrongSize;
      }
      // At its position, so that a second run in the same folder writes the same bytes rather than more of them.
      for (let done = 0; done < chunk.length;)
        done += (await handle.write(chunk, done, undefined, held + done)).bytesWritten;
      onBytes((held += chunk.length));
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
  if (held < file.bytes) throw new PassingFailure('the file ended early');
}
