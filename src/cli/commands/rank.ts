import type { Command } from 'commander';
import { whole } from '../../options/kinds.js';
import { withFlag } from '../../options/schema.js';
import { RANK_OPTIONS, rankPatents, type RankOptions } from '../../ranking/rank-patents.js';
import { modelFlag, OWN_TOPICS_FLAG } from '../file-flags.js';
import { addFlags } from '../flags.js';
import { addInputFlags, REFERENCE_FLAG } from '../input.js';
import { addOutputFlags, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';

export function define(command: Command): void {
  command
    .description('score every patent against the others of its domain, best first')
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<Omit<RankOptions, 'reference'> & { top?: number; reference?: string[] }>(command, {
    top: withFlag(whole('The number of patents', 1), '--top <n>', 'give only the best n patents'),
    ...RANK_OPTIONS,
    model: modelFlag("score by the paper's method with a model that `topics --save` wrote"),
    ownTopics: OWN_TOPICS_FLAG,
    reference: REFERENCE_FLAG,
    ...STOP_WORD_FLAGS,
  });
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const { top, ...options } = await readFlags();
    const output = await openOutput(await readOutput(), files);
    // With the preset the reader would drop the domains that are too small; a ranking keeps their rows and says why.
    const patents = await input.open(files);
    const reference = await input.openReference(options.reference);
    const ranked = await withRun((run) => rankPatents(patents, { ...options, ...run, reference }));
    await output.write(top === undefined ? ranked : ranked.slice(0, top));
  });
}
