import type { ColumnTable } from 'arquero';
import { Option, type Command } from 'commander';
import { formatOf } from '../../store/write-table.js';
import { fitTopics } from '../../topics/fit-topics.js';
import type { TopicModel } from '../../topics/model.js';
import { saveModel } from '../../topics/model-file.js';
import { writeWeights } from '../../topics/weights-file.js';
import { describeTopics } from '../../trends/describe-topics.js';
import { fitTrends, trendModels, type TrendOptions } from '../../trends/fit-trends.js';
import { addRunFlags, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { addOutputFlags, claimDestination, openOutput, type OutputFlags } from '../output.js';
import { addTopicFlags, topicOptionsOf, type TopicFlags } from '../topic-flags.js';

const tables = {
  topics: describeTopics,
  signatures: (model: TopicModel): ColumnTable => model.signatures(),
  trends: fitTrends,
};

interface Flags extends InputFlags, OutputFlags, RunFlags, TopicFlags {
  table: keyof typeof tables;
  trend?: TrendOptions['method'];
  preset?: 'paper';
  weights?: string;
  save?: string;
}

export function define(command: Command): void {
  command
    .description("fit each domain's topics, with their signatures and trends")
    .argument('<file...>', 'files and folders')
    .addOption(new Option('--table <name>', 'what to give').choices(Object.keys(tables)).default('topics'))
    .addOption(
      new Option('--trend <name>', 'how counts become levels').choices(Object.keys(trendModels)).default('mmpp'),
    )
    .option('--preset <name>', '"paper" for everything as published')
    .option('--weights <file>', "also write every word's probability in every topic, as CSV")
    .option('--save <file>', 'also save the model, for `rank --model`');
  addRunFlags(addOutputFlags(addInputFlags(addTopicFlags(command)))).action(async (files: string[], flags: Flags) => {
    const output = await openOutput(flags, files);
    for (const path of [flags.weights, flags.save]) if (path !== undefined) await claimDestination(path);
    if (flags.weights !== undefined) formatOf(flags.weights, 'csv');
    const options = { ...(await topicOptionsOf(flags)), preset: flags.preset };
    const patents = await openInput(files, flags);
    await withRun(flags, async (run) => {
      const model = await fitTopics(patents, { ...options, ...run });
      const [table] = await Promise.all([
        tables[flags.table](model, { ...run, method: flags.trend }),
        flags.weights && writeWeights(model, flags.weights),
        flags.save && saveModel(model, flags.save),
      ]);
      await output.write(table);
    });
  });
}
