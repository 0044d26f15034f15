import type { Command } from 'commander';
import { text } from '../../options/kinds.js';
import { withFlag } from '../../options/schema.js';
import { findSimilar } from '../../search/find-similar.js';
import { SEARCH_OPTIONS, type SearchOptions } from '../../search/options.js';
import { inputFlag } from '../file-flags.js';
import { addFlags } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addOutputFlags, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';

const QUERIES_FLAG = inputFlag(
  withFlag(text, '--queries <file>', 'find those closest to each row: patents, or a table with a text column'),
);

export function define(command: Command): void {
  command
    .description('find the patents closest to a text, to a patent, or to each row of a file')
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<Omit<SearchOptions, 'queries'> & { queries?: string }>(command, {
    ...SEARCH_OPTIONS,
    queries: QUERIES_FLAG,
    ...STOP_WORD_FLAGS,
  });
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const options = await readFlags();
    const output = await openOutput(await readOutput(), files);
    const patents = await input.open(files);
    const queries = await input.openQueries(options.queries);
    await output.write(await withRun((run) => findSimilar(patents, { ...options, queries, ...run })));
  });
}
