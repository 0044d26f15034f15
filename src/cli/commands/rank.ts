import type { Command } from 'commander';
import { rankPatents } from '../../ranking/rank-patents.js';
import { scorers } from '../../ranking/scorers.js';
import { addRunFlags, number, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { addOutputFlags, openOutput, type OutputFlags } from '../output.js';

interface Flags extends InputFlags, OutputFlags, RunFlags {
  method?: string;
  reference?: string[];
  top?: number;
}

export function define(command: Command): void {
  command
    .description('score every patent against the others of its domain, best first')
    .argument('<file...>', 'files and folders')
    .option('--method <name>', `the scorer: ${Object.keys(scorers).join(', ')}`)
    .option(
      '--reference <file>',
      'a larger set that supplies prior art, followers and percentiles; may be repeated',
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option('--top <n>', 'give only the best n patents', number);
  addRunFlags(addOutputFlags(addInputFlags(command))).action(async (files: string[], flags: Flags) => {
    const output = await openOutput(flags, [...files, ...(flags.reference ?? [])]);
    const patents = await openInput(files, flags);
    const reference = flags.reference && (await openInput(flags.reference, flags));
    const ranked = await withRun(flags, (run) => rankPatents(patents, { ...run, method: flags.method, reference }));
    await output.write(flags.top === undefined ? ranked : ranked.slice(0, flags.top));
  });
}
