import { table, type ColumnTable } from 'arquero';
import type { Command } from 'commander';
import { phraseColumns } from '../../phrases/extract-phrases.js';
import type { PhraseOptions } from '../../phrases/options.js';
import { streamPhrases } from '../../phrases/stream-phrases.js';
import { addRunFlags, number, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { addOutputFlags, openOutput, type OutputFlags } from '../output.js';

type Flags = InputFlags & OutputFlags & RunFlags & Pick<PhraseOptions, 'method' | 'top'>;

export function define(command: Command): void {
  command
    .description("each patent's catchphrases")
    .argument('<files...>')
    .option('--method <name>')
    .option('--top <n>', '', number);
  addRunFlags(addOutputFlags(addInputFlags(command))).action(async (files: string[], flags: Flags) => {
    const output = await openOutput(flags, files);
    const patents = await openInput(files, flags);
    await withRun(flags, async (run) => {
      async function* parts(): AsyncGenerator<ColumnTable> {
        for await (const batch of streamPhrases(patents, { ...run, method: flags.method, top: flags.top }))
          yield table(phraseColumns(batch));
      }
      await output.write(parts());
    });
  });
}
