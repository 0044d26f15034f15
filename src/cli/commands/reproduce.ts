import type { Command } from 'commander';
import { samplePath } from '../../corpus/sample.js';
import { reproduce, type ReproduceOptions } from '../../papers/reproduce.js';
import { addCompanyFlags, companyOptionsOf, type CompanyFlags } from '../company-flags.js';
import { addRunFlags, listOf, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { printNotice } from '../terminal.js';

interface Flags
  extends InputFlags, RunFlags, CompanyFlags, Pick<ReproduceOptions, 'out' | 'papers' | 'kept' | 'gold'> {}

export function define(command: Command): void {
  command
    .description("write both papers' tables and figures from your patents, with everything as published")
    .argument('[file...]', 'files and folders (default: the synthetic sample)')
    .requiredOption('-o, --out <folder>', 'where to write')
    .option('--papers <list>', 'hu, jalal or both (default: both)', listOf(String))
    .option('--kept <fee>', 'what makes a patent core for AUC: paid-12 (the default) or paid-8')
    .option('--gold <file>', "the IPC Catchword Index, or a phrase on each line, for Jalal et al.'s Tables 3 and 4");
  addRunFlags(addInputFlags(addCompanyFlags(command))).action(async (files: string[], flags: Flags) => {
    const { out, papers, kept, gold } = flags;
    const options = { out, papers, kept, gold, ...(await companyOptionsOf(flags)) };
    const patents = await openInput(files.length > 0 ? files : [samplePath], flags);
    const { exhibits } = await withRun(flags, (run) => reproduce(patents, { ...options, ...run }));
    printNotice(
      `Wrote ${exhibits.length} tables and figures from ${patents.name} to ${out}; manifest.json lists them.`,
    );
  });
}
