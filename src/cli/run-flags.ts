import type { Command } from 'commander';
import { SHARED_OPTION } from '../cluster/options.js';
import { text } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag } from '../options/schema.js';
import type { RunOptions } from '../run/run.js';
import { addFlags, type FlagSpec } from './flags.js';

export const CLUSTER_FLAGS = {
  cluster: {
    ...withFlag(text, '--cluster <url>', "the cluster's Redis or Valkey server, such as redis://queue:6379"),
    adjust: (option) => option.env('NUGGETS_CLUSTER'),
  },
  shared: { ...SHARED_OPTION, adjust: (option) => option.env('NUGGETS_SHARED') },
} satisfies Record<string, FlagSpec>;

type RunFlags = Omit<RunOptions, 'cluster'> & { cluster?: string; shared?: string };

/** Does a command's work with the options that its run flags stand for. */
export type WithRun = <Output>(work: (options: RunOptions) => Promise<Output>) => Promise<Output>;

export function addRunFlags(command: Command): WithRun {
  const copies = Object.fromEntries(Object.entries(RUN_OPTIONS).map(([name, spec]) => [name, { ...spec }]));
  const read = addFlags<RunFlags>(command, { ...copies, ...CLUSTER_FLAGS });
  return async (work) => {
    const { cluster: url, shared = '', ...options } = await read();
    if (!url) return work(options);
    const { connectCluster } = await import('../cluster/connect-cluster.js');
    const cluster = await connectCluster(url, { shared });
    return work({ ...options, cluster }).finally(() => cluster.close());
  };
}
