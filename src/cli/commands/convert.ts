import { table, type ColumnTable } from 'arquero';
import type { Command } from 'commander';
import { batchColumns } from '../../corpus/batch-columns.js';
import type { PatentFiles } from '../../corpus/patent-files.js';
import type { RunOptions } from '../../run/run.js';
import { addRunFlags, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { addOutputFlags, openOutput, type OutputFlags } from '../output.js';
import { printNotice } from '../terminal.js';

async function* partsOf(source: PatentFiles, options: RunOptions): AsyncGenerator<ColumnTable> {
  let names: string[] | undefined;
  let late: string[] = [];
  for await (const batch of source.read(options)) {
    const written = (names ??= batch.extraNames);
    late = batch.extraNames.filter((name) => !written.includes(name));
    yield table(batchColumns([batch], written));
  }
  if (late.length > 0) {
    printNotice(`Left out keys that came after the header was written: ${late.join(', ')}. --read-twice keeps them.`);
  }
}

export function define(command: Command): void {
  command
    .description('read patent files and give the patent table')
    .argument('<file...>', 'files and folders')
    .option('--preset <name>', 'paper: with --domains, keep domains of 800 patents or more');
  addInputFlags(addRunFlags(addOutputFlags(command))).action(
    async (files: string[], flags: InputFlags & OutputFlags & RunFlags) => {
      const output = await openOutput(flags, files);
      const source = await openInput(files, flags);
      await withRun(flags, (options) => output.write(partsOf(source, options)));
    },
  );
}
