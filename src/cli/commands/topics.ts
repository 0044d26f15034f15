import type { ColumnTable } from 'arquero';
import type { Command } from 'commander';
import { text } from '../../options/kinds.js';
import { withFlag } from '../../options/schema.js';
import { formatOf } from '../../store/write-table.js';
import { FIT_TOPICS_OPTIONS, fitTopics, type FitTopicsOptions } from '../../topics/fit-topics.js';
import type { TopicModel } from '../../topics/model.js';
import { saveModel } from '../../topics/model-file.js';
import { writeWeights } from '../../topics/weights-file.js';
import { describeTopics } from '../../trends/describe-topics.js';
import { fitTrends, TREND_OPTIONS, trendModels, type TrendOptions } from '../../trends/fit-trends.js';
import { addFlags, withChoices, withDefault } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addOutputFlags, claimDestination, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';
import { printNotice } from '../terminal.js';

const tables = {
  topics: describeTopics,
  signatures: (model: TopicModel): ColumnTable => model.signatures(),
  trends: fitTrends,
};

interface TopicsOptions extends FitTopicsOptions, Pick<TrendOptions, 'trend'> {
  table: keyof typeof tables;
  weights?: string;
  save?: string;
}

export function define(command: Command): void {
  command
    .description("fit each domain's topics, with their signatures and trends")
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<TopicsOptions>(command, {
    table: withDefault(withChoices(withFlag(text, '--table <name>', 'what to give'), Object.keys(tables)), 'topics'),
    trend: withChoices(TREND_OPTIONS.trend, Object.keys(trendModels)),
    weights: withFlag(text, '--weights <file>', "also write every word's probability in every topic, as CSV"),
    save: withFlag(text, '--save <file>', 'also save the model, for `rank --model`'),
    ...FIT_TOPICS_OPTIONS,
    ...STOP_WORD_FLAGS,
  });
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const { table, trend, weights, save, ...options } = await readFlags();
    if (trend && table === 'signatures') printNotice('--trend has no effect on the signatures.');
    const output = await openOutput(await readOutput(), files);
    for (const path of [weights, save]) if (path !== undefined) await claimDestination(path);
    if (weights !== undefined) formatOf(weights, 'csv');
    const patents = await input.open(files, options.preset);
    await withRun(async (run) => {
      const model = await fitTopics(patents, { ...options, ...run });
      const [result] = await Promise.all([
        tables[table](model, { ...run, trend }),
        weights && writeWeights(model, weights),
        save && saveModel(model, save),
      ]);
      await output.write(result);
    });
  });
}
