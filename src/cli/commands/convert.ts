import { table, type ColumnTable } from 'arquero';
import type { Command } from 'commander';
import { batchColumns } from '../../corpus/batch-columns.js';
import type { PatentFiles } from '../../corpus/patent-files.js';
import { PRESET_OPTION } from '../../options/run-options.js';
import type { RunOptions } from '../../run/run.js';
import { addFlags } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addOutputFlags, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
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
  command.description('read patent files and give the patent table').argument('<file...>', 'files and folders');
  const readFlags = addFlags<{ preset?: 'paper' }>(command, {
    preset: { ...PRESET_OPTION, help: 'paper: with --domains, keep domains of 800 patents or more' },
  });
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  const input = addInputFlags(command);
  command.action(async (files: string[]) => {
    const output = await openOutput(await readOutput(), files);
    const source = await input.open(files, (await readFlags()).preset);
    await withRun((options) => output.write(partsOf(source, options)));
  });
}
