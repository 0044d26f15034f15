/**
 * Executes notebooks and stores their outputs, without what would differ from run to run.
 *
 *     npm run notebooks -- [NOTEBOOK…] [--data FILE] [--out FOLDER]
 *
 * With no notebook it runs all of `notebooks/`, in place. `--data` sets `data` in the cell tagged `parameters`.
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { KERNEL_NAME } from '../src/jupyter/data-folder.js';
import { findJupyter } from '../src/jupyter/find-jupyter.js';
import { withJupyterSettings } from '../src/jupyter/lab.js';

interface Cell {
  id?: string;
  source: string | string[];
  metadata: { tags?: string[] };
  outputs?: { data?: Record<string, unknown> }[];
}

interface Notebook {
  cells: Cell[];
  metadata: object;
}

const KERNELSPEC = { display_name: 'Patent Nuggets (TypeScript)', language: 'typescript', name: KERNEL_NAME };
const SPEC = 'application/vnd.plotly.v1+json';

function prepare(path: string, data: string | undefined): Notebook {
  const notebook = JSON.parse(readFileSync(path, 'utf8')) as Notebook;
  const cells = notebook.cells.map((cell, at) => {
    const source = [cell.source].flat().join('');
    const replaced = data && cell.metadata.tags?.includes('parameters');
    const setData = (): string => `const data = ${JSON.stringify(resolve(data as string))};`;
    return { ...cell, id: `cell-${at + 1}`, source: replaced ? source.replace(/const data\b.*/, setData) : source };
  });
  return { ...notebook, cells, metadata: { kernelspec: KERNELSPEC } };
}

/** Leaves out finished progress bars, and keeps each figure's spec on one line, at a third of the size. */
function format(notebook: Notebook): string {
  for (const cell of notebook.cells)
    cell.outputs &&= cell.outputs.filter(({ data }) => `${data?.['text/plain']}` !== '');
  const specs: string[] = [];
  const text = JSON.stringify(
    notebook,
    (key, value) => (key === SPEC ? specs.push(JSON.stringify(value)) - 1 : value),
    1,
  );
  return `${text.replace(/(?<=^ +"application\/vnd\.plotly\.v1\+json": )\d+/gm, (at) => specs[Number(at)])}\n`;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' }, out: { type: 'string' } },
});
const all = (): string[] =>
  readdirSync('notebooks').flatMap((name) => (name.endsWith('.ipynb') ? `notebooks/${name}` : []));
const nbconvert = findJupyter('jupyter-nbconvert');
if (!nbconvert) throw new Error('nbconvert is missing: run `npm run setup`.');
if (values.data && !values.out) throw new Error('--data needs --out: the committed outputs are those of the sample.');

await withJupyterSettings(nbconvert, async (env) => {
  for (const path of positionals.length > 0 ? positionals : all()) {
    const started = performance.now();
    const flags = ['--to=notebook', '--execute', '--stdin', '--stdout', '--log-level=WARN'];
    const settings = ['record_timing=False', 'coalesce_streams=True'].map((text) => `--ExecutePreprocessor.${text}`);
    const { status, stdout, stderr } = spawnSync(nbconvert, [...flags, ...settings], {
      input: JSON.stringify(prepare(path, values.data)),
      cwd: dirname(path),
      env,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status !== 0) {
      console.error(`${path} failed.\n${stderr.replace(/^[^]*CellExecutionError: /, '')}`);
      process.exitCode = 1;
      continue;
    }
    const target = values.out ? join(values.out, basename(path)) : path;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, format(JSON.parse(stdout)));
    console.log(`${target}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
});
