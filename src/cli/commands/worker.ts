import { once } from 'node:events';
import type { Command } from 'commander';
import { startWorker, type WorkerOptions } from '../../cluster/start-worker.js';
import { addClusterFlags, number } from '../flags.js';

export function define(command: Command): void {
  addClusterFlags(command, { required: true })
    .description("take jobs from a cluster's queue until stopped")
    .option('--threads <n>', 'jobs at a time (default: the number of cores)', number)
    .option('--stall-seconds <n>', "silence after which this worker's jobs go to others (default: 30)", number)
    .action(async ({ cluster, ...options }: WorkerOptions & { cluster: string }) => {
      const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      const worker = await startWorker(cluster, options);
      await stopped;
      await worker.close();
    });
}
