import type { Command } from 'commander';
import { ablate, ABLATE_OPTIONS, type AblateOptions } from '../../evaluation/ablate.js';
import { diagnosePaperScorer, DIAGNOSE_OPTIONS, type DiagnoseOptions } from '../../evaluation/diagnose.js';
import { describeLeaders, summarizeEvaluation } from '../../evaluation/summary.js';
import { text } from '../../options/kinds.js';
import { withFlag } from '../../options/schema.js';
import { REPAIRS } from '../../ranking/paper/repairs.js';
import { InputError } from '../../run/errors.js';
import { modelFlag, OWN_TOPICS_FLAG, tableFlag } from '../file-flags.js';
import { addFlags, flagOf, withChoices } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addOutputFlags, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';
import { printNotice } from '../terminal.js';

const TABLES = ['rows', 'summary', 'roc', 'diagnosis'] as const;

/** The grid's lists, each with the option that takes one of its values. */
const ONE_OF_LIST: Record<string, string> = {
  sigmas: 'sigma',
  topics: 'topics',
  seeds: 'seed',
  trends: 'trend',
  filters: 'filter',
  windows: 'window',
  ...Object.fromEntries(REPAIRS.map((name) => [name, name])),
};

/** A diagnosis is of one cell of the grid, and judges nothing. */
function toOneCell(options: AblateOptions): DiagnoseOptions {
  const cell: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options)) {
    if (name in ONE_OF_LIST) {
      if (value.length > 1) throw new InputError(`The diagnosis takes one value of \`${name}\`, not a list.`);
      cell[ONE_OF_LIST[name]] = value[0];
    } else if (name in DIAGNOSE_OPTIONS) cell[name] = value;
    else printNotice(`${flagOf(name)} has no effect on the diagnosis.`);
  }
  return cell;
}

export function define(command: Command): void {
  command
    .description('judge scorers against citations and maintenance fees; lists of settings make an ablation grid')
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<AblateOptions & { table?: (typeof TABLES)[number] }>(command, {
    table: withChoices(
      withFlag(text, '--table <name>', 'what to give (default: summary on a terminal, otherwise rows)'),
      TABLES,
    ),
    ...ABLATE_OPTIONS,
    model: modelFlag('use the topics that `topics --save` wrote'),
    ownTopics: OWN_TOPICS_FLAG,
    indicators: tableFlag(
      withFlag(text, '--indicators <file>', 'a table of id and columns for --outcome and --rivals'),
      ['id'],
    ),
    ...STOP_WORD_FLAGS,
  });
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const destination = await readOutput();
    const forPeople = process.stdout.isTTY && destination.format === undefined && destination.out === undefined;
    const { table = forPeople ? 'summary' : 'rows', ...options } = await readFlags();
    const output = await openOutput(destination, files);
    const patents = await input.open(files, options.preset);
    await withRun(async (run) => {
      if (table === 'diagnosis')
        return output.write(await diagnosePaperScorer(patents, { ...run, ...toOneCell(options) }));
      const evaluation = await ablate(patents, { ...options, ...run });
      if (table === 'roc' && evaluation.roc.numRows() === 0) {
        throw new InputError('There are no ROC curves. They need lapsed and kept patents, in a "maintenance" column.');
      }
      if (table !== 'summary') return output.write(table === 'roc' ? evaluation.roc : evaluation);
      await output.write(summarizeEvaluation(evaluation));
      const legend = '± is a 95% interval. For every domain and comparison, add --table rows.';
      printNotice(['', legend, ...describeLeaders(evaluation)].join('\n'));
    });
  });
}
