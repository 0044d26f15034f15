import { InvalidArgumentError, type Command } from 'commander';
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
}

export function addRunFlags(command: Command): Command {
  return command
    .option('--seed <n>', 'fixes every random choice (default: 1)', number)
    .option('--threads <n>', 'worker threads (default: the number of cores)', number);
}

/** Runs a command's work with the options that its run flags stand for. */
export async function withRun<Output>(
  flags: RunFlags,
  work: (options: RunOptions) => Promise<Output>,
): Promise<Output> {
  return work({ seed: flags.seed, threads: flags.threads });
}
