import { join } from 'node:path';
import { runInPool } from '../compute/pool.js';
import { positiveNumber } from '../run/errors.js';
import { startRun, type RunOptions } from '../run/run.js';
import { connectServer, sharedFolder, type JobData } from './connection.js';
import { jobTask } from './job-files.js';

/** A job that has outlived this many workers is taken to be what ends them, and fails. */
const MOST_STALLS = 3;

export interface WorkerOptions extends Pick<RunOptions, 'threads' | 'onNotice'> {
  /** The cluster's shared folder, by its path on this machine. */
  shared: string;
  /** A job goes to another worker when its own has been silent for about this long. Default: 30. */
  stallSeconds?: number;
}

export interface ClusterWorker {
  /** Finishes the jobs under way and disconnects. */
  close(): Promise<void>;
}

/** Takes jobs from a cluster's queue, one for each thread, until it is closed. `nuggets worker` does this. */
export async function startWorker(url: string, options: WorkerOptions): Promise<ClusterWorker> {
  const shared = await sharedFolder(options?.shared);
  const { threads, onNotice } = startRun({ threads: options.threads, onNotice: options.onNotice });
  const stallMs = Math.ceil(1000 * positiveNumber('The time to a stall', options.stallSeconds ?? 30));
  const { bullmq, connection, queueName, address } = await connectServer(url);
  const worker = new bullmq.Worker<JobData>(
    queueName,
    async ({ id = '', data: { run } }) => {
      if (![run, id].every((name) => /^[\w-]+$/.test(name))) throw new bullmq.UnrecoverableError('It is not our job.');
      const input = { folder: join(shared, run), job: id };
      await runInPool({ module: jobTask.module, name: jobTask.name, input }, threads);
    },
    {
      connection,
      name: `${threads}-threads`,
      concurrency: threads,
      lockDuration: stallMs,
      stalledInterval: Math.ceil(stallMs / 2),
      maxStalledCount: MOST_STALLS,
      runRetryDelay: 1000,
    },
  );
  worker.on('failed', (job, error) =>
    onNotice(`Attempt ${job?.attemptsMade} at job ${job?.id} (${job?.name}) failed: ${error.message}`),
  );
  worker.on('error', (error) => onNotice(`The queue at ${address} reports: ${error.message}`));
  await worker.waitUntilReady();
  onNotice(`Waiting for jobs from ${address}, ${threads} at a time.`);
  return {
    async close() {
      await worker.close(connection.status !== 'ready');
      connection.disconnect();
    },
  };
}
