import type { Run } from '../run/run.js';
import type { Task } from '../run/task.js';
import { POOL_THREAD, runInPool } from './pool.js';

/** Runs a task on the cluster or in a worker thread. A task that a task starts runs in the same thread. */
export async function runTask<Input, Output>(task: Task<Input, Output>, input: Input, run: Run): Promise<Output> {
  if (POOL_THREAD in globalThis) return task.run(input);
  return checkpointed(task, input, run, () => {
    if (run.cluster) return run.cluster.run(task, input, run.signal);
    return runInPool({ module: task.module, name: task.name, input }, run.threads, run.signal) as Promise<Output>;
  });
}

/** Gives what `work` does, which must be the task's output for the input, unless a checkpoint has it already. */
export async function checkpointed<Input, Output>(
  task: Task<Input, Output>,
  input: Input,
  run: Run,
  work: () => Promise<Output>,
): Promise<Output> {
  const { checkpoint } = run;
  if (!checkpoint || task.transient) return work();
  const { resume } = await import('../store/checkpoint.js');
  return resume(task, input, { ...run, checkpoint }, work);
}

/** Runs a task on each input and yields the outputs in the inputs' order. Only a few are held at once. */
export function mapTask<Input, Output>(
  task: Task<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  run: Run,
): AsyncGenerator<Output> {
  return mapAhead(inputs, 2 * (run.cluster?.capacity ?? run.threads), (input) => runTask(task, input, run));
}

/** Like `map`, with up to `limit` calls under way, yielding results in the inputs' order. */
export async function* mapAhead<Input, Output>(
  inputs: Iterable<Input> | AsyncIterable<Input>,
  limit: number,
  start: (input: Input) => Promise<Output>,
): AsyncGenerator<Output> {
  const underWay: Promise<Output>[] = [];
  for await (const input of inputs) {
    const output = start(input);
    output.catch(() => {}); // A failure surfaces when its turn comes.
    underWay.push(output);
    if (underWay.length >= limit) yield underWay.shift() as Promise<Output>;
  }
  while (underWay.length > 0) yield underWay.shift() as Promise<Output>;
}

/** All that an asynchronous sequence yields. */
export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
