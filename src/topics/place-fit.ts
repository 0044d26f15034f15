import { checkpointed, runTask } from '../compute/tasks.js';
import { startRun, type Run } from '../run/run.js';
import { defineTask } from '../run/task.js';
import { countShards, fitCounts, type CountsRequest, type FittedCounts } from './fit-counts.js';

/** With fewer shards, sending each sweep through a cluster's queue would cost more than it gains. */
const SHARDS_WORTH_SPREADING = 8;

export const fitCountsTask = defineTask(
  import.meta.url,
  'fitCountsTask',
  ({ seed, ...request }: CountsRequest & { seed: number }) => fitCounts(request, startRun({ seed })),
);

/** Fits a domain as one job of a cluster or, if it is very large or there is no cluster, sweep by sweep from here. */
export function placeFit(request: CountsRequest, run: Run): Promise<FittedCounts> {
  const input = { ...request, seed: run.seed };
  const isSmall = countShards(request.bags.terms.length, request.lda.termCount) < SHARDS_WORTH_SPREADING;
  if (run.cluster && isSmall) return runTask(fitCountsTask, input, run);
  return checkpointed(fitCountsTask, input, run, () => fitCounts(request, run));
}
