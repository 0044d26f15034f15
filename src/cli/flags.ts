import { InvalidArgumentError, Option, type Command } from 'commander';
import type { RunOptions } from '../run/run.js';

/** Parses a flag's value as a number. The function that takes it checks its range. */
export function number(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

/** Makes a parser of comma-separated values; a repeated flag adds to the list. */
export function listOf<Item>(parse: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => [...earlier, ...text.split(',').map((item) => parse(item.trim()))];
}

export interface RunFlags {
  seed?: number;
  threads?: number;
  checkpoint?: string;
  cluster?: string;
  shared?: string;
}

export function addClusterFlags(command: Command, { required = false } = {}): Command {
  const cluster = new Option('--cluster <url>', "the cluster's Redis or Valkey server, such as redis://queue:6379");
  const shared = new Option('--shared <dir>', "a folder that all of the cluster's machines share");
  return command
    .addOption(cluster.env('NUGGETS_CLUSTER').makeOptionMandatory(required))
    .addOption(shared.env('NUGGETS_SHARED').makeOptionMandatory(required));
}

export function addRunFlags(command: Command): Command {
  command
    .option('--seed <n>', 'fixes every random choice (default: 1)', number)
    .option('--threads <n>', 'worker threads (default: the number of cores)', number)
    .option('--checkpoint <dir>', 'keep finished work here, so that a stopped run resumes');
  return addClusterFlags(command);
}

/** Runs a command's work with the options that its run flags stand for. */
export async function withRun<Output>(
  flags: RunFlags,
  work: (options: RunOptions) => Promise<Output>,
): Promise<Output> {
  const { seed, threads, checkpoint, cluster: url, shared = '' } = flags;
  if (!url) return work({ seed, threads, checkpoint, cluster: undefined });
  const { connectCluster } = await import('../cluster/connect-cluster.js');
  const cluster = await connectCluster(url, { shared });
  return work({ seed, threads, checkpoint, cluster }).finally(() => cluster.close());
}
