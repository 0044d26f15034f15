import type { RunOptions } from '../run/run.js';
import { callback, checkedLater, oneOf, records, satisfying, text, whole } from './kinds.js';
import { withFlag, type Schema } from './schema.js';

const RECORDS = { data: { ...text, isRecord: true }, ...records('backend') };

/** What every long-running function takes, and what any result may record of its making. */
export const RUN_OPTIONS: Schema<RunOptions> = {
  seed: withFlag(whole('The seed', 0, 2 ** 32 - 1), '--seed <n>', 'fixes every random choice (default: 1)'),
  threads: withFlag(
    whole('The number of threads', 1, 256),
    '--threads <n>',
    'worker threads (default: the number of cores)',
  ),
  checkpoint: withFlag(text, '--checkpoint <dir>', 'keep finished work here, so that a stopped run resumes'),
  signal: satisfying('an AbortSignal', (value) => typeof (value as AbortSignal).throwIfAborted === 'function'),
  onProgress: callback,
  onNotice: callback,
  cluster: checkedLater,
  ...RECORDS,
};

export const PRESET_OPTION = withFlag(
  oneOf('preset', ['paper']),
  '--preset <name>',
  '"paper" for everything as published',
);
