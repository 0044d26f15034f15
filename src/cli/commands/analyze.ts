import { resolve } from 'node:path';
import type { Command } from 'commander';
import { readPairs } from '../../corpus/read-pairs.js';
import { samplePath } from '../../corpus/sample.js';
import { scorers } from '../../ranking/scorers.js';
import { analyze } from '../../analysis/analyze.js';
import { judgeTrust } from '../../report/content/trust.js';
import { writeReport } from '../../report/write-report.js';
import { prepareFolder } from '../../store/output-folder.js';
import { addRunFlags, number, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput } from '../input.js';
import { openOutput } from '../output.js';
import { addReferenceFlag, openReference, type ReferenceFlags } from '../reference.js';
import { printNotice } from '../terminal.js';

interface Flags extends ReferenceFlags, RunFlags {
  out: string;
  method?: string;

  topics?: number;
  names?: string;
}

const PATENTS_PRINTED = 10;

export function define(command: Command): void {
  command
    .description('run every study that the data allow, and write a report with its tables')
    .argument('[file...]', 'files and folders (default: the synthetic sample)')
    .option('-o, --out <folder>', 'where report.html and its tables go', 'nuggets-out')
    .option('--method <name>', `the scorer: ${Object.keys(scorers).join(', ')}`)
    .option('--topics <k>', 'topics in each domain (default: patents / 200, from 4 to 30)', number)
    .option('--names <file>', 'your own merges of companies: a table of "name" and "company"');
  addRunFlags(addInputFlags(addReferenceFlag(command))).action(async (files: string[], flags: Flags) => {
    if (files.length === 0) printNotice('No file was named, so this is the synthetic sample: its patents are made up.');
    const patents = await openInput(files.length > 0 ? files : [samplePath], flags);
    const reference = await openReference(flags);
    const { method, topics } = flags;
    const names =
      flags.names === undefined
        ? undefined
        : await readPairs(flags.names, ['name', 'company'], { encoding: flags.encoding });
    const output = await openOutput({}, flags.names === undefined ? [] : [flags.names]);
    await prepareFolder(flags.out);
    await withRun(flags, async (run) => {
      const analysis = await analyze(patents, { ...run, method, reference, topics, names });
      const report = await writeReport(analysis, flags.out, run);
      const top = analysis.ranking?.slice(0, PATENTS_PRINTED).select('id', 'year', 'percentile', 'title', 'assignee');
      if (top) await output.write(top);
      const { headline, evidence } = judgeTrust(analysis);
      printNotice(`\n${headline} ${evidence}\nOpen ${resolve(report)} in a browser. Its tables are beside it.`);
    });
  });
}
