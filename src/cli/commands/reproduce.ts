import type { Command } from 'commander';
import { samplePath } from '../../corpus/sample.js';
import { reproduce, REPRODUCE_OPTIONS, type ReproduceOptions } from '../../papers/reproduce.js';
import { COMPANY_FILE_FLAGS } from '../company-flags.js';
import { inputFlag } from '../file-flags.js';
import { addFlags, required } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addRunFlags } from '../run-flags.js';
import { printNotice } from '../terminal.js';

export function define(command: Command): void {
  command
    .description("write both papers' tables and figures from your patents, with everything as published")
    .argument('[file...]', 'files and folders (default: the synthetic sample)');
  const readFlags = addFlags<ReproduceOptions>(command, {
    ...REPRODUCE_OPTIONS,
    ...COMPANY_FILE_FLAGS,
    out: required(REPRODUCE_OPTIONS.out),
    gold: inputFlag(REPRODUCE_OPTIONS.gold),
  });
  const input = addInputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const options = await readFlags();
    const patents = await input.open(files.length > 0 ? files : [samplePath]);
    const { exhibits } = await withRun((run) => reproduce(patents, { ...options, ...run }));
    printNotice(
      `Wrote ${exhibits.length} tables and figures from ${patents.name} to ${options.out}; manifest.json lists them.`,
    );
  });
}
