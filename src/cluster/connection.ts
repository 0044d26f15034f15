import { access, constants } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Redis } from 'ioredis';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { explainFileError } from '../store/file-errors.js';
import { codeVersion } from '../store/hashes.js';

const RECONNECT_MS = 500;

/** All that goes through the server. The job's input and output are files in the shared folder. */
export interface JobData {
  /** The folder, in the shared one, of the run that sent the job. */
  run: string;
}

/** A way to the queue of this release. */
export interface Server {
  bullmq: typeof import('bullmq');
  connection: Redis;
  /** Each release has its own queue, so that a job is never run by other code than would run it at home. */
  queueName: string;
  /** Host and port, without the password. */
  address: string;
}

/** Connects, or fails at once with the cause. Later on, a lost connection is made again. */
export async function connectServer(url: string): Promise<Server> {
  if (!/^(redis|valkey)s?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new InputError("Give the cluster's Redis or Valkey server as redis://HOST:PORT, or rediss:// for TLS.");
  }
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new InputError('A cluster needs two optional packages: npm install bullmq ioredis');
  });
  const address = new URL(url).host;
  const connection = new Redis(url.replace(/^valkey/, 'redis'), {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  try {
    await new Promise((resolve, reject) => connection.on('error', reject).connect().then(resolve, reject));
  } catch (error) {
    connection.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot use the cluster's server at ${address}: ${message || code}`);
  }
  return { bullmq, connection, queueName: `nuggets-${codeVersion()}`, address };
}

/** Tells of a lost connection, and gives up if it stays lost. Returns a function that ends the watch. */
export function watchServer(
  { connection, address }: Server,
  notify: Run['notify'],
  patienceSeconds: number,
  giveUp: (error: InputError) => void,
): () => void {
  let timer: NodeJS.Timeout | undefined;
  const lost = (): void => {
    notify('server-lost', { address });
    const error = new InputError(`The cluster's server at ${address} has been away for ${patienceSeconds} s.`);
    timer ??= setTimeout(giveUp, 1000 * patienceSeconds, error);
  };
  const found = (): void => {
    clearTimeout(timer);
    timer = undefined;
  };
  connection.on('close', lost).on('ready', found);
  return () => {
    connection.off('close', lost);
    found();
  };
}

/** The shared folder as an absolute path. It must exist: a new one on this machine would not be shared. */
export async function sharedFolder(path: string | undefined): Promise<string> {
  if (!path) throw new InputError('A cluster needs a folder that all its machines share: give `shared`.');
  await access(`${path}/.`, constants.W_OK).catch((error) => Promise.reject(explainFileError(error, 'write', path)));
  return resolve(path);
}
