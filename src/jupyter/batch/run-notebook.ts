import { writeFile } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../run/errors.js';
import { startMeter } from '../../run/progress.js';
import type { Run } from '../../run/run.js';
import { prepareDestination, writeAtomically } from '../../store/atomic.js';
import { rememberInput } from '../../store/inputs.js';
import { KERNEL_NAME } from '../data-folder.js';
import { withKernel } from './kernel-process.js';
import { formatNotebook, readNotebook, sourceOf, type Cell } from './notebook-file.js';
import { withParameters } from './parameters.js';
import { StoredOutputs } from './stored-outputs.js';

const KERNELSPEC = { display_name: 'Patent Nuggets (TypeScript)', language: 'typescript', name: KERNEL_NAME };

/**
 * Runs a notebook's cells in a new kernel and writes it with their outputs. As with papermill, a notebook that fails is
 * written too, up to its error, which is why it is never written over itself.
 */
export async function runNotebook(
  input: string,
  output: string,
  run: Run & { parameters?: Record<string, unknown>; cwd?: string },
): Promise<void> {
  const { parameters = {} } = run;
  const notebook = await readNotebook(input);
  const cells = withParameters(notebook.cells, parameters).map((cell, at): Cell => ({
    ...cell,
    id: cell.id ?? `unnamed-${at + 1}`,
    ...(cell.cell_type === 'code' && { execution_count: null, outputs: [] }),
  }));
  rememberInput(input);
  await prepareDestination(output);
  const code = cells.filter((cell) => cell.cell_type === 'code' && sourceOf(cell).trim());
  const metadata = { ...notebook.metadata, kernelspec: KERNELSPEC };
  if (Object.keys(parameters).length > 0) Object.assign(metadata, { papermill: { parameters } });

  const meter = startMeter(run, 'Running cells', code.length);
  const failure = await withKernel(run, async (ask) => {
    const { language_info } = await ask('kernel_info', {});
    Object.assign(metadata, { language_info });
    const outputs = new StoredOutputs();
    for (const cell of code) {
      const reply = await ask('execute', { code: sourceOf(cell) }, (type, content) => outputs.hear(type, content));
      Object.assign(cell, { execution_count: reply.execution_count, outputs: outputs.take() });
      meter.advance(1);
      if (reply.status === 'ok' || cell.metadata?.tags?.includes('raises-exception')) continue;
      return `In[${reply.execution_count}] failed. ${stripVTControlCharacters((reply.traceback as string[]).join('\n'))}`;
    }
    return undefined;
  });
  meter.finish();
  const text = formatNotebook({ ...notebook, cells, metadata, nbformat_minor: 5 });
  await writeAtomically(output, (partial) => writeFile(partial, text));
  if (failure) throw new InputError(`${failure}\n${output} has the outputs up to there.`);
}
