import type { Command } from 'commander';
import { readPatents } from '../../corpus/read-patents.js';
import { addOutputFlags, openOutput, type OutputFlags } from '../output.js';

export function define(command: Command): void {
  command.description('read patent files and give the patent table').argument('<file...>', 'files and folders');
  addOutputFlags(command).action(async (files: string[], flags: OutputFlags) => {
    const output = await openOutput(flags, files);
    await output.write(await readPatents(files));
  });
}
