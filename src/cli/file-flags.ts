/** Flags that name a file where the API takes its content. */
import type { Command } from 'commander';
import { text } from '../options/kinds.js';
import { withFlag, type OptionSpec } from '../options/schema.js';
import { rememberInput } from '../store/inputs.js';
import type { FlagSpec } from './flags.js';

/** A flag that names files to read, which the command then never writes over. Without `read` it gives their paths. */
export function inputFlag<Paths extends string | string[]>(
  spec: OptionSpec,
  read: (paths: Paths, options: { encoding?: string }) => unknown = (paths) => paths,
): FlagSpec {
  return {
    ...spec,
    load(paths: Paths, command: Command) {
      [paths].flat().forEach(rememberInput);
      return read(paths, { encoding: command.getOptionValue('encoding') });
    },
  };
}

/** A flag that names a table with these columns. */
export function tableFlag(spec: OptionSpec, columns: [string, string?]): FlagSpec {
  return inputFlag(spec, async (path: string, options) =>
    (await import('../corpus/read-rows.js')).readRows(path, columns, options),
  );
}

export function modelFlag(help: string): FlagSpec {
  return inputFlag(withFlag(text, '--model <file>', help), async (path: string) =>
    (await import('../topics/model-file.js')).loadModel(path),
  );
}

export const OWN_TOPICS_FLAG = tableFlag(
  withFlag(text, '--own-topics <file>', "the paper's methods take topics from this table of id, topic and share"),
  ['id'],
);
