import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { PatentFiles } from '../corpus/patent-files.js';
import type { Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import type { AblateOptions } from '../evaluation/ablate.js';
import { saveFigureFormats } from '../figures/save-figure.js';
import { choose, InputError } from '../run/errors.js';
import { startRun, type Run } from '../run/run.js';
import { prepareDestination, writeAtomically } from '../store/atomic.js';
import { toLatex } from '../store/latex.js';
import { writeTable } from '../store/write-table.js';
import { settingsOf } from '../tables/result.js';
import type { Exhibit } from './exhibit.js';
import { huExhibits } from './hu.js';
import { jalalExhibits, type JalalOptions } from './jalal.js';
import { hashFiles, hashPatents, listVersions, MANIFEST_FORMAT, type Manifest } from './manifest.js';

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

const writeText = (path: string, text: string): Promise<void> =>
  writeAtomically(path, (partial) => writeFile(partial, text));

/** Many programs keep a file of this name, and theirs must not be lost. */
async function claimManifest(path: string): Promise<void> {
  await prepareDestination(path);
  const earlier = await readFile(path, 'utf8').catch(() => null);
  if (earlier === null || earlier.includes(MANIFEST_FORMAT)) return;
  throw new InputError(`${path} belongs to something else and would be written over. Choose another folder.`);
}

/** Gives the paths written. A figure that has a table gets it as CSV, as the data behind it. */
async function writeExhibit({ table, figure, caption }: Exhibit, stem: string, run: Run): Promise<string[]> {
  const paths = figure ? await saveFigureFormats(figure, stem, run) : [];
  if (!table) return paths;
  await writeTable(table, `${stem}.csv`, run);
  if (figure) return [...paths, `${stem}.csv`];
  await writeText(`${stem}.tex`, toLatex(table, { caption, label: `tab:${basename(stem)}` }));
  return [`${stem}.csv`, `${stem}.tex`];
}

/**
 * Runs both papers' experiments as published and writes every table (CSV and LaTeX) and figure (HTML, SVG, PNG and
 * PDF) under the paper's own number, such as `hu-table-3.csv`, and last `manifest.json`. An exhibit that needs what
 * the data lack is skipped with a notice.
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
  const manifestPath = join(out, 'manifest.json');
  await claimManifest(manifestPath);
  const lists = [options.gold, options.background].flat().filter((path) => typeof path === 'string');
  const inputs = [...(await hashPatents(source, run)), ...(await hashFiles(lists, run))];

  // Nothing is written until all is computed, so that a failure leaves an earlier run's folder as it was.
  const made: [string, Exhibit[]][] = [];
  for (const paper of chosen) made.push([paper, await PAPERS[paper](source, { ...others, ...run, preset: 'paper' })]);
  const exhibits: Manifest['exhibits'] = [];
  for (const [paper, own] of made) {
    for (const exhibit of own) {
      run.signal?.throwIfAborted();
      const { number, caption, table = {} } = exhibit;
      const paths = await writeExhibit(
        exhibit,
        join(out, `${paper} ${number}`.toLowerCase().replaceAll(' ', '-')),
        run,
      );
      exhibits.push({
        paper,
        number,
        caption,
        files: paths.map((path) => basename(path)),
        settings: settingsOf(table),
      });
    }
  }

  const written = new Set(exhibits.flatMap(({ files }) => files));
  const stale = (await readdir(out)).filter((name) => /^[a-z]+-(table|figure)-\d/.test(name) && !written.has(name));
  if (stale.length > 0) run.onNotice(`These files are from an earlier run, not from this one: ${stale.join(', ')}.`);
  const choices = Object.entries(others).filter(([name]) => !(name in run));
  const manifest: Manifest = {
    format: MANIFEST_FORMAT,
    version: 1,
    data: source.name,
    inputs,
    options: {
      preset: 'paper',
      papers: chosen,
      ...Object.fromEntries(choices),
      reading: source instanceof PatentFiles ? source.settings : undefined,
    },
    seed: run.seed,
    versions: await listVersions(),
    exhibits,
    notices: run.notices,
  };
  await writeText(manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
  return manifest;
}
