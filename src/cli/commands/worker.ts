import { once } from 'node:events';
import type { Command } from 'commander';
import { startWorker, WORKER_OPTIONS, type WorkerOptions } from '../../cluster/start-worker.js';
import { addFlags, required } from '../flags.js';
import { CLUSTER_FLAGS } from '../run-flags.js';

export function define(command: Command): void {
  const readFlags = addFlags<WorkerOptions & { cluster: string }>(command, {
    cluster: required(CLUSTER_FLAGS.cluster),
    ...WORKER_OPTIONS,
    shared: required(CLUSTER_FLAGS.shared),
  });
  command.description("take jobs from a cluster's queue until stopped").action(async () => {
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    const { cluster, ...options } = await readFlags();
    const worker = await startWorker(cluster, options);
    await stopped;
    await worker.close();
  });
}
