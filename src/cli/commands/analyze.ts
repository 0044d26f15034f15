import { resolve } from 'node:path';
import type { Command } from 'commander';
import { analyze } from '../../analysis/analyze.js';
import { ANALYZE_OPTIONS, type AnalyzeOptions } from '../../analysis/options.js';
import { samplePath } from '../../corpus/sample.js';
import { judgeTrust } from '../../report/content/trust.js';
import { writeReport } from '../../report/write-report.js';
import { prepareFolder } from '../../store/output-folder.js';
import { addFlags } from '../flags.js';
import { addInputFlags, REFERENCE_FLAG } from '../input.js';
import { printInventions } from '../inventions.js';
import { LANDSCAPE_FILE_FLAGS } from '../landscape-flags.js';
import { folderFlag, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';
import { printNotice } from '../terminal.js';

const INVENTIONS_PRINTED = 10;

export function define(command: Command): void {
  command
    .description('run every study that the data allow, and write a report with its tables')
    .argument('[file...]', 'files and folders (default: the synthetic sample)');
  const readFlags = addFlags<Omit<AnalyzeOptions, 'reference'> & { out: string; reference?: string[] }>(command, {
    out: folderFlag('where report.html and its tables go', 'nuggets-out'),
    ...ANALYZE_OPTIONS,
    reference: REFERENCE_FLAG,
    ...LANDSCAPE_FILE_FLAGS,
    ...STOP_WORD_FLAGS,
  });
  const input = addInputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    if (files.length === 0) printNotice('No file was named, so this is the synthetic sample: its patents are made up.');
    const { out, ...options } = await readFlags();
    const patents = await input.open(files.length > 0 ? files : [samplePath]);
    const reference = await input.openReference(options.reference);
    const output = await openOutput({}, []);
    await prepareFolder(out);
    await withRun(async (run) => {
      const analysis = await analyze(patents, { ...options, ...run, reference });
      const report = await writeReport(analysis, out, run);
      const top = analysis.core?.slice(0, INVENTIONS_PRINTED);
      if (top && process.stdout.isTTY) printInventions(top);
      else if (top) await output.write(top.select('id', 'year', 'rank', 'title', 'assignee', 'why'));
      const { headline, evidence, scope } = judgeTrust(analysis);
      printNotice(
        `\n${[headline, evidence, scope].filter(Boolean).join(' ')}\nOpen ${resolve(report)} in a browser. Its tables are beside it.`,
      );
    });
  });
}
