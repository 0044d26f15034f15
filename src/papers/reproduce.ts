import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { hashFiles, hashPatents } from '../corpus/hash-inputs.js';
import { PatentFiles } from '../corpus/patent-files.js';
import type { Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import type { AblateOptions } from '../evaluation/ablate.js';
import { JUDGE_OPTIONS } from '../evaluation/evidence.js';
import { addFigure, SAVE_FIGURE_OPTIONS, type SaveFigureOptions } from '../figures/save-figure.js';
import { startCall } from '../options/check-options.js';
import { listOf, oneOf, records, text } from '../options/kinds.js';
import { withFlag, type Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { addManifest, MANIFEST, readManifest, type FolderManifest } from '../store/manifest.js';
import { OutputFolder, prepareFolder, unchangedSince } from '../store/output-folder.js';
import { writeTable } from '../store/write-table.js';
import { settingsOf } from '../tables/result.js';
import type { Exhibit } from './exhibit.js';
import { huExhibits } from './hu.js';
import { JALAL_OPTIONS, jalalExhibits, type JalalOptions } from './jalal.js';

/** The manifest of a folder of the papers' tables and figures. */
export interface Manifest extends FolderManifest {
  seed: number;
  exhibits: { paper: string; number: string; caption: string; files: string[]; settings?: Record<string, unknown> }[];
}

/** Each paper's tables and figures, under the name that their files begin with. */
const PAPERS = {
  hu: huExhibits,
  jalal: jalalExhibits,
};

/** The options of `reproduce`. */
export interface ReproduceOptions extends JalalOptions, Pick<AblateOptions, 'kept'>, Pick<SaveFigureOptions, 'print'> {
  /** The folder to write to. It is made if need be. */
  out: string;
  /** Default: both. */
  papers?: (keyof typeof PAPERS)[];
}

export const REPRODUCE_OPTIONS: Schema<ReproduceOptions> = {
  out: withFlag(text, '-o, --out <folder>', 'where to write'),
  papers: withFlag(listOf(oneOf('paper', PAPERS)), '--papers <list>', 'hu, jalal or both (default: both)'),
  kept: JUDGE_OPTIONS.kept,
  print: SAVE_FIGURE_OPTIONS.print,
  ...JALAL_OPTIONS,
  ...records('reading'),
};

/** The unchanged files that the first release wrote in a folder. Its manifest names them, and was written last. */
async function findUnlisted(folder: string): Promise<string[]> {
  const { exhibits } = (await readManifest<Manifest>(join(folder, MANIFEST))) ?? {};
  if (!exhibits) return [];
  const names = exhibits.flatMap(({ files }) => files).filter((name) => name === basename(name));
  return unchangedSince(folder, MANIFEST, [...names, MANIFEST]);
}

/** Gives the files' names. A figure that has a table gets it as CSV, as the data behind it. */
async function addExhibit(exhibit: Exhibit, paper: string, folder: OutputFolder, run: Run): Promise<string[]> {
  const { number, table, figure } = exhibit;
  const stem = `${paper} ${number}`.toLowerCase().replaceAll(' ', '-');
  const names = figure ? await addFigure(figure, stem, folder, run) : [];
  if (!table) return names;
  names.push(await folder.add(`${stem}.csv`, (path) => writeTable(table, path, run)));
  if (figure) return names;
  return [
    ...names,
    await folder.add(`${stem}.tex`, (path) => writeTable(exhibit, path, { ...run, label: `tab:${stem}` })),
  ];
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
  const run = startCall('reproduce', REPRODUCE_OPTIONS, options, { preset: 'paper' });
  const {
    out,
    papers = Object.keys(PAPERS) as (keyof typeof PAPERS)[],
    kept,
    gold,
    names,
    segments,
    span,
    background,
  } = run;
  if (!out) throw new InputError('Name the folder to write to, as `out`.');
  const chosen = [...new Set(papers)];
  const source = toSource(patents);
  await prepareFolder(out);
  const lists = [gold, background].flat().filter((path) => typeof path === 'string');
  const inputs = [...(await hashPatents(source, run)), ...(await hashFiles(lists, run))];

  const made: [string, Exhibit[]][] = [];
  for (const paper of chosen) made.push([paper, await PAPERS[paper](source, { ...run, preset: 'paper' })]);
  const choices = Object.entries({ kept, gold, names, segments, span, background, print: run.print }).filter(
    ([, value]) => value !== undefined,
  );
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
    const settings = { preset: 'paper', papers: chosen, ...Object.fromEntries(choices), reading };
    const facts = { command: 'reproduce', data: source.name, inputs, options: settings, seed: run.seed, exhibits };
    return addManifest(folder, facts, run);
  });
}
