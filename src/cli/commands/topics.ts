import type { ColumnTable } from 'arquero';
import type { Command } from 'commander';
import type { Patents } from '../../corpus/patent.js';
import { startCall } from '../../options/check-options.js';
import { text } from '../../options/kinds.js';
import { withFlag } from '../../options/schema.js';
import { InputError } from '../../run/errors.js';
import type { RunOptions } from '../../run/run.js';
import { formatOf } from '../../store/write-table.js';
import { FIT_TOPICS_OPTIONS, fitTopics, type FitTopicsOptions } from '../../topics/fit-topics.js';
import { inferTopics } from '../../topics/infer-topics.js';
import type { TopicModel } from '../../topics/model.js';
import { saveModel } from '../../topics/model-file.js';
import { COMPARE_TOPICS_OPTIONS, compareTopicModels } from '../../topics/quality/compare-topic-models.js';
import { writeWeights } from '../../topics/weights-file.js';
import { describeTopics } from '../../trends/describe-topics.js';
import { findCourses } from '../../trends/find-courses.js';
import { fitTrends, TREND_OPTIONS, trendModels, type TrendOptions } from '../../trends/fit-trends.js';
import type { Corpus } from '../../words/corpus.js';
import { encodePatents } from '../../words/encode-patents.js';
import { addFlags, withChoices, withDefault, type FlagSchema } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addOutputFlags, claimDestination, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';
import { printNotice } from '../terminal.js';

type LevelOptions = Pick<TrendOptions, 'trend' | 'states' | 'exposure'>;

interface Fitted {
  model: TopicModel;
  corpus: Corpus;
  levels: LevelOptions;
  run: RunOptions;
}

/** The tables of one model. `quality` compares several. */
const tables = {
  topics: ({ model, levels, run }) => describeTopics(model, { ...run, ...levels }),
  courses: ({ model, run }) => findCourses(model, run),
  shares: ({ model, corpus, run }) => inferTopics(corpus, { ...run, model, wide: true }),
  signatures: async ({ model }) => model.signatures(),
  trends: ({ model, levels, run }) => fitTrends(model, { ...run, ...levels }),
} satisfies Record<string, (fitted: Fitted) => Promise<ColumnTable>>;

interface TopicsOptions extends Omit<FitTopicsOptions, 'topics'>, LevelOptions {
  table: keyof typeof tables | 'quality';
  topics?: number[];
  seeds?: number[];
  weights?: string;
  save?: string;
}

const FLAGS: FlagSchema<TopicsOptions> = {
  table: withDefault(
    withChoices(withFlag(text, '--table <name>', 'what to give'), [...Object.keys(tables), 'quality']),
    'topics',
  ),
  trend: withChoices(TREND_OPTIONS.trend, Object.keys(trendModels)),
  states: TREND_OPTIONS.states,
  exposure: TREND_OPTIONS.exposure,
  weights: withFlag(text, '--weights <file>', "also write every word's probability in every topic, as CSV"),
  save: withFlag(text, '--save <file>', 'also save the model, for `rank --model`'),
  ...FIT_TOPICS_OPTIONS,
  topics: withFlag(
    COMPARE_TOPICS_OPTIONS.topics,
    '--topics <k>',
    'the number of topics (default: patents / 200, at least 4), or several for --table quality',
  ),
  seeds: COMPARE_TOPICS_OPTIONS.seeds,
  ...STOP_WORD_FLAGS,
};

function refuseMismatch({ table, topics = [], seeds, weights, save }: TopicsOptions): void {
  if (table === 'quality' && (weights ?? save) !== undefined) {
    throw new InputError('--table quality fits several models, so it takes neither `save` nor `weights`.');
  }
  if (table !== 'quality' && (topics.length > 1 || seeds)) {
    throw new InputError(
      'One model has one number of `topics` and one --seed. To compare several, add --table quality.',
    );
  }
}

async function makeTable(patents: Patents, flags: TopicsOptions, run: RunOptions): Promise<ColumnTable> {
  const { table, trend, states, exposure, weights, save, topics, seeds, ...options } = flags;
  if (table === 'quality') return compareTopicModels(patents, { ...options, ...run, topics, seeds });
  const call = startCall('fitTopics', FIT_TOPICS_OPTIONS, { ...options, ...run, topics: topics?.[0] });
  const corpus = await encodePatents(patents, call);
  const model = await fitTopics(corpus, call);
  const levels = { trend: trend ?? (options.preset && 'mmpp'), states, exposure };
  const [result] = await Promise.all([
    tables[table]({ model, corpus, levels, run: { ...run, onNotice: call.onNotice } }),
    weights && writeWeights(model, weights),
    save && saveModel(model, save),
  ]);
  return result;
}

export function define(command: Command): void {
  command
    .description("fit each domain's topics and their courses, or compare numbers of topics")
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<TopicsOptions>(command, FLAGS);
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const flags = await readFlags();
    const { table, weights, save } = flags;
    refuseMismatch(flags);
    for (const name of ['trend', 'states', 'exposure'] as const) {
      if (flags[name] && table !== 'topics' && table !== 'trends')
        printNotice(`--${name} has no effect on the ${table}.`);
    }
    const output = await openOutput(await readOutput(), files);
    for (const path of [weights, save]) if (path !== undefined) await claimDestination(path);
    if (weights !== undefined) formatOf(weights, 'csv');
    const patents = await input.open(files, flags.preset);
    await withRun(async (run) => output.write(await makeTable(patents, flags, run)));
  });
}
