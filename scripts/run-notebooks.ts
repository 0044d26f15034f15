/**
 * Renews the stored outputs of the named notebooks, or of all of them. A notebook that fails keeps those it had.
 *
 *     npm run notebooks -- [NOTEBOOK…]
 */
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findNotebook, listOurNotebooks, OUR_NOTEBOOKS } from '../src/jupyter/batch/notebook-file.js';
import { runNotebook } from '../src/jupyter/batch/run-notebook.js';
import { startRun } from '../src/run/run.js';

const named = await Promise.all(process.argv.slice(2).map(findNotebook));
const paths = named.length > 0 ? named : (await listOurNotebooks()).map((name) => join(OUR_NOTEBOOKS, name));
for (const path of paths) {
  const cwd = await mkdtemp(join(tmpdir(), 'nuggets-notebook-'));
  const executed = join(cwd, 'executed.ipynb');
  await runNotebook(path, executed, { ...startRun(), cwd });
  await copyFile(executed, path);
  await rm(cwd, { recursive: true });
  console.log(path);
}
