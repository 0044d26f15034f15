import type { Command } from 'commander';
import { rankPatents, type RankOptions } from '../../ranking/rank-patents.js';
import { scorers } from '../../ranking/scorers.js';
import { wholeNumber } from '../../run/errors.js';
import { loadModel } from '../../topics/model-file.js';
import { addRunFlags, number, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput } from '../input.js';
import { addOutputFlags, openOutput, type OutputFlags } from '../output.js';
import { addReferenceFlag, openReference, type ReferenceFlags } from '../reference.js';
import { addTopicFlags, topicOptionsOf, type TopicFlags } from '../topic-flags.js';

interface Flags extends ReferenceFlags, OutputFlags, RunFlags, TopicFlags, Pick<RankOptions, 'sigma' | 'search'> {
  method?: string;
  preset?: 'paper';
  model?: string;
  top?: number;
}

async function rank(files: string[], flags: Flags): Promise<void> {
  const { method, preset, sigma, search, top } = flags;
  if (top !== undefined) wholeNumber('--top', top, 1);
  const output = await openOutput(flags, [files, flags.reference ?? [], flags.model ?? []].flat());
  const model = flags.model === undefined ? undefined : await loadModel(flags.model);
  const options = { ...(await topicOptionsOf(flags)), method, preset, sigma, search, model };
  // The reader would drop the domains that the preset finds too small; a ranking keeps their rows and says why.
  const reading = { ...flags, preset: undefined };
  const patents = await openInput(files, reading);
  const reference = await openReference(reading);
  const ranked = await withRun(flags, (run) => rankPatents(patents, { ...options, ...run, reference }));
  await output.write(top === undefined ? ranked : ranked.slice(0, top));
}

export function define(command: Command): void {
  command
    .description('score every patent against the others of its domain, best first')
    .argument('<file...>', 'files and folders')
    .option('--method <name>', `the scorer: ${Object.keys(scorers).join(', ')}`)
    .option('--top <n>', 'give only the best n patents', number)
    .option('--search <name>', 'for neighbours: exact (the default up to 50,000 patents) or approximate')
    .option('--preset <name>', '"paper" for everything as published')
    .option('--sigma <years>', "the window of the paper's methods (default: 10)", number)
    .option('--model <file>', "score by the paper's method with a model that `topics --save` wrote");
  addRunFlags(addOutputFlags(addInputFlags(addTopicFlags(addReferenceFlag(command))))).action(rank);
}
