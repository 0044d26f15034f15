import type { Command } from 'commander';
import { FILE_OPTIONS, SELECTION_OPTIONS, type FileOptions, type SelectionOptions } from '../corpus/options.js';
import { openPatents, type PatentFiles } from '../corpus/patent-files.js';
import { describeSummary } from '../corpus/summary.js';
import { boolean, text } from '../options/kinds.js';
import { withFlag } from '../options/schema.js';
import { omit, pick } from '../options/subsets.js';
import { inputFlag } from './file-flags.js';
import { addFlags, repeatable } from './flags.js';
import { printNotice } from './terminal.js';

/** Its value is the files' paths, for `Input.openReference`. */
export const REFERENCE_FLAG = inputFlag(
  repeatable(
    withFlag(
      text,
      '--reference <file>',
      'a larger set that supplies prior art, followers and percentiles (repeatable)',
    ),
  ),
);

const FOR_QUERIES = ['encoding', 'yearOf', 'dateOrder', 'skipBad'] as const;

/** Opens files as the flags say. */
export interface Input {
  open(files: string[], preset?: 'paper'): Promise<PatentFiles>;
  /** Filters choose the patents to rank, and leave their reference set whole. */
  openReference(files: string[] | undefined): Promise<PatentFiles | undefined>;
  /** Filters and column names are for the patents, but their queries must be dated by the same event. */
  openQueries(file: string | undefined): Promise<PatentFiles | undefined>;
}

/** Adds the flags that say how to read and filter patents. */
export function addInputFlags(command: Command): Input {
  const summary = withFlag(boolean, '--summary', 'list the files, their columns, and what was left out');
  const reading = addFlags<FileOptions & { summary?: boolean }>(command, { ...FILE_OPTIONS, summary }, 'Reading:');
  const choosing = addFlags<SelectionOptions>(command, omit(SELECTION_OPTIONS, 'preset'), 'Choosing patents:');
  async function open(files: string[], selection: SelectionOptions): Promise<PatentFiles> {
    const { summary, ...options } = await reading();
    const source = openPatents(files, { ...options, ...selection });
    if (summary) process.once('beforeExit', () => source.summary && printNotice(describeSummary(source.summary)));
    return source;
  }
  return {
    open: async (files, preset) => open(files, { ...(await choosing()), preset }),
    openQueries: async (file) => (file ? openPatents(file, pick(await reading(), ...FOR_QUERIES)) : undefined),
    openReference: async (files) =>
      files && open(files, omit(await choosing(), 'years', 'classes', 'assignees', 'words')),
  };
}
