import type { Command } from 'commander';
import { computeIndicators } from '../../indicators/compute-indicators.js';
import { INDICATOR_OPTIONS, type IndicatorOptions } from '../../indicators/options.js';
import { addFlags } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addOutputFlags, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';

export function define(command: Command): void {
  command
    .description("give each patent the field's standard indicators, such as CD5, as one panel for a regression")
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<IndicatorOptions>(command, { ...INDICATOR_OPTIONS, ...STOP_WORD_FLAGS });
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const options = await readFlags();
    const output = await openOutput(await readOutput(), files);
    const patents = await input.open(files);
    await output.write(await withRun((run) => computeIndicators(patents, { ...options, ...run })));
  });
}
