import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../run/errors.js';
import { explainFileError } from '../../store/file-errors.js';
import { PACKAGE_ROOT } from '../packages.js';
import type { Content } from '../wire.js';

export interface Cell {
  cell_type: string;
  id?: string;
  source: string | string[];
  metadata: { tags?: string[] };
  execution_count?: number | null;
  outputs?: Content[];
}

export interface Notebook {
  cells: Cell[];
  metadata: Content;
  nbformat: number;
  nbformat_minor: number;
}

export const OUR_NOTEBOOKS = join(PACKAGE_ROOT, 'notebooks');
const SPEC = 'application/vnd.plotly.v1+json';

export const sourceOf = ({ source }: Cell): string => [source].flat().join('');

export async function listOurNotebooks(): Promise<string[]> {
  return (await readdir(OUR_NOTEBOOKS)).filter((name) => name.endsWith('.ipynb')).sort();
}

/** A path, or the name or number of one of the package's notebooks, such as `04-companies` or `04`. */
export async function findNotebook(name: string): Promise<string> {
  if (name.endsWith('.ipynb')) return name;
  const ours = (await listOurNotebooks()).map((file) => file.replace('.ipynb', ''));
  const found = ours.find((stem) => stem === name || parseInt(stem) === Number(name));
  if (found) return join(OUR_NOTEBOOKS, `${found}.ipynb`);
  throw new InputError(`There is no notebook "${name}". Name an .ipynb file, or one of: ${ours.join(', ')}.`);
}

export async function readNotebook(path: string): Promise<Notebook> {
  const text = await readFile(path, 'utf8').catch((error) => Promise.reject(explainFileError(error, 'read', path)));
  const notebook = await Promise.resolve(text)
    .then(JSON.parse)
    .catch(() => null);
  if (notebook?.nbformat !== 4 || !Array.isArray(notebook.cells)) {
    throw new InputError(`${path} is not a Jupyter notebook of format 4.`);
  }
  const language = notebook.metadata?.kernelspec?.language ?? 'typescript';
  if (!/^(type|java)script$/i.test(language))
    throw new InputError(`${path} is written in ${language}, not TypeScript.`);
  return notebook;
}

const inLines = (content: Content, keys: RegExp): Content =>
  Object.fromEntries(
    Object.entries(content).map(([key, value]) => [
      key,
      typeof value === 'string' && keys.test(key) ? value.split(/(?<=\n)/) : value,
    ]),
  );

/** As Jupyter writes it, with text in lines, but each figure's spec is on one line, at a third of the size. */
export function formatNotebook(notebook: Notebook): string {
  const cells = notebook.cells.map((cell) => ({
    ...inLines({ ...cell }, /^source$/),
    outputs: cell.outputs?.map((output) =>
      output.data ? { ...output, data: inLines(output.data as Content, /^text\//) } : inLines(output, /^text$/),
    ),
  }));
  const specs: string[] = [];
  const aside = (key: string, value: unknown): unknown =>
    key === SPEC ? specs.push(JSON.stringify(value)) - 1 : value;
  const text = JSON.stringify({ ...notebook, cells }, aside, 1);
  return `${text.replace(/(?<=^ +"application\/vnd\.plotly\.v1\+json": )\d+/gm, (at) => specs[Number(at)])}\n`;
}
