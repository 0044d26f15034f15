import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Run } from '../run/run.js';
import type { Task } from '../run/task.js';
import { codeVersion, fingerprint } from './fingerprint.js';
import { loadPayload, savePayload } from './payload.js';

interface Saved<Output> {
  output: Output;
  /** The output's fingerprint, which tells if the file has been damaged since. */
  check: string;
}

/** A task's output for an input from the checkpoint folder; if it is not there, what `work` gives, which is saved. */
export async function resume<Input, Output>(
  { module, name }: Task<Input, Output>,
  input: Input,
  { checkpoint, onNotice, signal }: Run & { checkpoint: string },
  work: () => Promise<Output>,
): Promise<Output> {
  signal?.throwIfAborted();
  const path = join(checkpoint, codeVersion(), name, fingerprint([module, input]).slice(0, 40));
  const saved = await loadPayload<Saved<Output>>(path, { share: true }).catch((error: NodeJS.ErrnoException) => error);
  if ('check' in saved && saved.check === fingerprint(saved.output)) return saved.output;
  if (!('syscall' in saved)) {
    onNotice(`A checkpoint in ${checkpoint} was damaged, so its work was done again.`);
    await rm(path, { force: true });
  }
  const output = await work();
  await savePayload(path, { output, check: fingerprint(output) } satisfies Saved<Output>);
  return output;
}
