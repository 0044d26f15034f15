import type { Command } from 'commander';
import { findCorePatents } from '../../core/find-core-patents.js';
import { CORE_OPTIONS, type CoreOptions } from '../../core/options.js';
import { digits } from '../../wording/counts.js';
import { addFlags } from '../flags.js';
import { addInputFlags, REFERENCE_FLAG } from '../input.js';
import { printInventions } from '../inventions.js';
import { addOutputFlags, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';

/** How many inventions a terminal gets, unless it asks for another number. */
const FOR_READING = 20;

export function define(command: Command): void {
  command
    .description('list the inventions that matter most, from all the evidence in the files, with reasons')
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<Omit<CoreOptions, 'reference'> & { reference?: string[] }>(command, {
    ...CORE_OPTIONS,
    reference: REFERENCE_FLAG,
    ...STOP_WORD_FLAGS,
  });
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const options = await readFlags();
    const output = await openOutput(await readOutput(), files);
    const patents = await input.open(files);
    const reference = await input.openReference(options.reference);
    const list = await withRun((run) => findCorePatents(patents, { ...options, ...run, reference }));
    if (!output.isForReading) return output.write(list);
    const shown = Math.min(options.top ?? FOR_READING, list.numRows());
    printInventions(list.slice(0, shown));
    if (shown < list.numRows()) {
      process.stdout.write(
        `\nThe best ${shown} of ${digits(list.numRows())}. Use --top for more, or --out for the whole table.\n`,
      );
    }
    if (shown === 0) process.stdout.write('No invention fits that choice.\n');
  });
}
