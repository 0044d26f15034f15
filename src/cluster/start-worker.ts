import { join } from 'node:path';
import { runInPool } from '../compute/pool.js';
import { startCall } from '../options/check-options.js';
import { positive } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import type { RunOptions } from '../run/run.js';
import { connectServer, sharedFolder, type JobData } from './connection.js';
import { jobTask } from './job-files.js';
import { SHARED_OPTION } from './options.js';

/** A job that has outlived this many workers is taken to be what ends them, and fails. */
const MOST_STALLS = 3;

export interface WorkerOptions extends Pick<RunOptions, 'threads' | 'onNotice'> {
  /** The cluster's shared folder, by its path on this machine. */
  shared: string;
  /** A job goes to another worker when its own has been silent for about this long. Default: 30. */
  stallSeconds?: number;
}

const STALL_SECONDS = 30;

export const WORKER_OPTIONS: Schema<WorkerOptions> = {
  shared: SHARED_OPTION,
  threads: { ...RUN_OPTIONS.threads, help: 'jobs at a time (default: the number of cores)' },
  stallSeconds: withFlag(
    positive('The time to a stall'),
    '--stall-seconds <n>',
    `silence after which this worker's jobs go to others (default: ${STALL_SECONDS})`,
  ),
  onNotice: RUN_OPTIONS.onNotice,
};

export interface ClusterWorker {
  /** Finishes the jobs under way and disconnects. */
  close(): Promise<void>;
}

/** Takes jobs from a cluster's queue, one for each thread, until it is closed. `nuggets worker` does this. */
export async function startWorker(url: string, options: WorkerOptions): Promise<ClusterWorker> {
  const call = startCall('startWorker', WORKER_OPTIONS, options);
  const { threads, notify, stallSeconds = STALL_SECONDS } = call;
  const shared = await sharedFolder(call.shared);
  const stallMs = Math.ceil(1000 * stallSeconds);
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
    notify('job-failed', { attempt: job?.attemptsMade, job: job?.id, task: job?.name, cause: error.message }),
  );
  worker.on('error', (error) => notify('queue-error', { address, cause: error.message }));
  await worker.waitUntilReady();
  notify('worker-ready', { address, threads });
  return {
    async close() {
      await worker.close(connection.status !== 'ready');
      connection.disconnect();
    },
  };
}
