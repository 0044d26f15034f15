import { InvalidArgumentError, Option, type Command } from 'commander';
import { ablate, type AblateOptions } from '../../evaluation/ablate.js';
import { diagnosePaperScorer } from '../../evaluation/diagnose.js';
import { describeLeaders, summarizeEvaluation } from '../../evaluation/summary.js';
import { scorers } from '../../ranking/scorers.js';
import { InputError } from '../../run/errors.js';
import { loadModel } from '../../topics/model-file.js';
import { addRunFlags, listOf, number, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { addOutputFlags, openOutput, type OutputFlags } from '../output.js';
import { printNotice } from '../terminal.js';
import { addTopicFlags, topicOptionsOf, type TopicFlags } from '../topic-flags.js';

interface Flags
  extends
    InputFlags,
    OutputFlags,
    RunFlags,
    Omit<TopicFlags, 'topics'>,
    Pick<AblateOptions, 'seeds' | 'search' | 'kept' | 'resamples' | 'against' | 'minPatents'> {
  methods?: string[];
  sigmas?: number[];
  topics?: number[];
  trend?: AblateOptions['trends'];
  filter?: boolean[];
  window?: AblateOptions['windows'];
  model?: string;
  preset?: 'paper';
  table?: 'rows' | 'summary' | 'roc' | 'diagnosis';
}

function onOrOff(text: string): boolean {
  if (!/^(on|off|yes|no|true|false)$/i.test(text)) throw new InvalidArgumentError('Give on, off or on,off.');
  return /^(on|yes|true)$/i.test(text);
}

function onlyOne<Value>(flag: string, values: readonly Value[] = []): Value | undefined {
  if (values.length > 1) throw new InputError(`The diagnosis takes one value of ${flag}, not a list.`);
  return values[0];
}

export function define(command: Command): void {
  command
    .description('judge scorers against citations and maintenance fees; lists of settings make an ablation grid')
    .argument('<file...>', 'files and folders')
    .option(
      '--method, --methods <list>',
      `of ${Object.keys(scorers).join(', ')} (default: all, or with a grid the paper's four)`,
      listOf(String),
    )
    .option('--sigma, --sigmas <list>', 'half window sizes in years, such as 1,5,10,15 (default: 10)', listOf(number))
    .option('--topics <list>', 'numbers of topics (default: patents / 200, at least 4)', listOf(number))
    .option('--seeds <list>', 'seeds of the topic model', listOf(number))
    .option('--trend <list>', 'cross these trend models: binning, mmpp', listOf(String))
    .option('--filter <list>', 'cross topic filtering: on, off', listOf(onOrOff))
    .option('--window <list>', 'cross these windows: rectangular, gaussian', listOf(String))
    .option('--model <file>', 'use the topics that `topics --save` wrote')
    .option('--search <name>', 'for neighbours: exact or approximate (default: by the size of the domain)')
    .option('--preset <name>', '"paper" for everything as published')
    .option('--min-patents <n>', 'leave out smaller domains (default: 4; 800 in the preset)', number)
    .option('--against <list>', 'compare with the best of these methods (default: the best other row)', listOf(String))
    .option('--kept <fee>', 'what makes a patent core for AUC: paid-12 (the default) or paid-8')
    .option('--resamples <n>', 'bootstrap resamples; 0 for no intervals (default: 500)', number)
    .addOption(
      new Option('--table <name>', 'what to give (default: summary on a terminal, otherwise rows)').choices([
        'rows',
        'summary',
        'roc',
        'diagnosis',
      ]),
    );
  addRunFlags(addOutputFlags(addInputFlags(addTopicFlags(command)))).action(evaluate);
}

async function evaluate(files: string[], flags: Flags): Promise<void> {
  const output = await openOutput(flags, [
    ...files,
    ...[flags.model, flags.stopwords].filter((file) => file !== undefined),
  ]);
  const {
    methods,
    sigmas,
    topics,
    seeds,
    trend,
    filter,
    window,
    preset,
    minPatents,
    against,
    kept,
    resamples,
    search,
  } = flags;
  const fitting = {
    ...(await topicOptionsOf({ ...flags, topics: undefined })),
    model: flags.model === undefined ? undefined : await loadModel(flags.model),
    methods,
    preset,
    minPatents,
  };
  const patents = await openInput(files, flags);
  const forPeople = process.stdout.isTTY && flags.format === undefined && flags.out === undefined;
  const table = flags.table ?? (forPeople ? 'summary' : 'rows');

  await withRun(flags, async (run) => {
    if (table === 'diagnosis') {
      const cell = {
        sigma: onlyOne('--sigma', sigmas),
        topics: onlyOne('--topics', topics),
        seed: onlyOne('--seeds', seeds) ?? run.seed,
        trend: onlyOne('--trend', trend),
        filter: onlyOne('--filter', filter),
        window: onlyOne('--window', window),
      };
      return output.write(await diagnosePaperScorer(patents, { ...fitting, ...run, ...cell }));
    }
    const grid = { sigmas, topics, seeds, trends: trend, filters: filter, windows: window };
    const evaluation = await ablate(patents, { ...fitting, ...grid, against, kept, resamples, search, ...run });
    if (table === 'roc' && evaluation.roc.numRows() === 0) {
      throw new InputError('There are no ROC curves. They need lapsed and kept patents, in a "maintenance" column.');
    }
    if (table !== 'summary') return output.write(table === 'roc' ? evaluation.roc : evaluation);
    await output.write(summarizeEvaluation(evaluation));
    printNotice(
      [
        '',
        '± is a 95% interval. For every domain and comparison, add --table rows.',
        ...describeLeaders(evaluation),
      ].join('\n'),
    );
  });
}
