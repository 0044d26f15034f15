import { readdir, writeFile } from 'node:fs/promises';
import { PatentFiles } from '../corpus/patent-files.js';
import type { Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import type { AblateOptions } from '../evaluation/ablate.js';
import { addFigure } from '../figures/save-figure.js';
import { choose, InputError } from '../run/errors.js';
import { startRun, type Run } from '../run/run.js';
import { toLatex } from '../store/latex.js';
import { OutputFolder, prepareFolder } from '../store/output-folder.js';
import { writeTable } from '../store/write-table.js';
import { settingsOf } from '../tables/result.js';
import type { Exhibit } from './exhibit.js';
import { huExhibits } from './hu.js';
import { jalalExhibits, type JalalOptions } from './jalal.js';
import {
  findUnlisted,
  hashFiles,
  hashPatents,
  listVersions,
  MANIFEST,
  MANIFEST_FORMAT,
  type Manifest,
} from './manifest.js';

/** Each paper's tables and figures, under the name that their files begin with. */
const PAPERS = {
  hu: huExhibits,
  jalal: jalalExhibits,
};

export interface ReproduceOptions extends JalalOptions, Pick<AblateOptions, 'kept'> {
  /** The folder to write to. It is made if need be. */
  out: string;
  /** Default: both. */
  papers?: (keyof typeof PAPERS)[];
}

/** Gives the files' names. A figure that has a table gets it as CSV, as the data behind it. */
async function addExhibit(exhibit: Exhibit, paper: string, folder: OutputFolder, run: Run): Promise<string[]> {
  const { number, table, figure, caption } = exhibit;
  const stem = `${paper} ${number}`.toLowerCase().replaceAll(' ', '-');
  const names = figure ? await addFigure(figure, stem, folder, run) : [];
  if (!table) return names;
  names.push(await folder.add(`${stem}.csv`, (path) => writeTable(table, path, run)));
  if (figure) return names;
  const latex = toLatex(table, { caption, label: `tab:${stem}` });
  return [...names, await folder.add(`${stem}.tex`, (path) => writeFile(path, latex))];
}

/** Other runs' tables and figures would pass for this one's. */
async function pointOutOthers(folder: string, exhibits: Manifest['exhibits'], run: Run): Promise<void> {
  const written = new Set(exhibits.flatMap(({ files }) => files));
  const names = (await readdir(folder)).filter((name) => /^[a-z]+-(table|figure)-\d/.test(name) && !written.has(name));
  if (names.length > 0) run.notify('earlier-files', { names });
}

/**
 * Runs both papers' experiments as published and writes every table (CSV and LaTeX) and figure (HTML, SVG, PNG and
 * PDF) under the paper's own number, such as `hu-table-3.csv`, and last `manifest.json`. An exhibit that needs what
 * the data lack is skipped with a notice. A file that you made or edited stays, and the new one is written beside it.
 *
 * @example await reproduce(openPatents('portfolio.csv'), { out: 'results' })
 */
export async function reproduce(patents: Patents, options: ReproduceOptions): Promise<Manifest> {
  const run = startRun(options);
  if (typeof options?.out !== 'string' || options.out === '')
    throw new InputError('Name the folder to write to, as `out`.');
  const { out, papers = Object.keys(PAPERS), ...others } = options;
  const chosen = [...new Set(papers.map((paper) => choose('paper', paper, PAPERS)))];
  const source = toSource(patents);
  await prepareFolder(out);
  const lists = [options.gold, options.background].flat().filter((path) => typeof path === 'string');
  const inputs = [...(await hashPatents(source, run)), ...(await hashFiles(lists, run))];

  const made: [string, Exhibit[]][] = [];
  for (const paper of chosen) made.push([paper, await PAPERS[paper](source, { ...others, ...run, preset: 'paper' })]);
  const choices = Object.entries(others).filter(([name]) => !(name in run));
  const reading = source instanceof PatentFiles ? source.settings : undefined;
  const folder = await OutputFolder.open(out, { writer: 'reproduce', findUnlisted });
  return folder.fill(run, async () => {
    const exhibits: Manifest['exhibits'] = [];
    for (const [paper, own] of made) {
      for (const exhibit of own) {
        run.signal?.throwIfAborted();
        const { number, caption, table = {} } = exhibit;
        const files = await addExhibit(exhibit, paper, folder, run);
        exhibits.push({ paper, number, caption, files, settings: settingsOf(table) });
      }
    }
    await pointOutOthers(out, exhibits, run);
    const manifest: Manifest = {
      format: MANIFEST_FORMAT,
      version: 1,
      data: source.name,
      inputs,
      options: { preset: 'paper', papers: chosen, ...Object.fromEntries(choices), reading },
      seed: run.seed,
      versions: await listVersions(),
      exhibits,
      notices: run.notices,
    };
    await folder.add(MANIFEST, (path) => writeFile(path, `${JSON.stringify(manifest, null, 2)}\n`));
    return manifest;
  });
}
