/**
 * Renews the stored outputs of the named notebooks, or of all of them. A notebook that fails keeps those it had.
 *
 *     npm run notebooks -- [NOTEBOOK…] [--data FILE] [--out FOLDER]
 *
 * `--data` sets that parameter, and `--out` writes the notebooks there instead.
 */
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findNotebook, listOurNotebooks, OUR_NOTEBOOKS } from '../src/jupyter/batch/notebook-file.js';
import { runNotebook } from '../src/jupyter/batch/run-notebook.js';
import { startRun } from '../src/run/run.js';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' }, out: { type: 'string' } },
});
if (values.data && !values.out) throw new Error('--data needs --out: the committed outputs are those of the sample.');
const parameters = values.data ? { data: resolve(values.data) } : {};

const named = await Promise.all(positionals.map(findNotebook));
const paths = named.length > 0 ? named : (await listOurNotebooks()).map((name) => join(OUR_NOTEBOOKS, name));
for (const path of paths) {
  const cwd = await mkdtemp(join(tmpdir(), 'nuggets-notebook-'));
  const executed = join(cwd, 'executed.ipynb');
  await runNotebook(path, executed, { ...startRun(), cwd, parameters });
  const target = values.out ? join(values.out, basename(path)) : path;
  await mkdir(dirname(target), { recursive: true });
  await copyFile(executed, target);
  await rm(cwd, { recursive: true });
  console.log(target);
}
