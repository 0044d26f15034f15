import { writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { checkOptions, startCall } from '../options/check-options.js';
import { whole } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import { choose, InputError } from '../run/errors.js';
import type { Run, RunOptions } from '../run/run.js';
import { writeAtomically } from '../store/atomic.js';
import { OutputFolder } from '../store/output-folder.js';
import { findBrowser } from './browser.js';
import type { Figure } from './figure.js';
import { figurePage } from './page.js';
import { drawPicture, pictureSize } from './pictures.js';
import { withDensity } from './png-density.js';
import { figureOf, forPrint, PRINT_OPTION, type FigureSource, type PrintWidth } from './print.js';

/** The options of `saveFigure`. */
export interface SaveFigureOptions {
  /** Saves the print form, as `forPrint` makes it, at this width. Default: the figure with its title and caption. */
  print?: PrintWidth;
  /** The dots per inch of a PNG. Default: 600 for print, and otherwise 192, which is twice a screen's. */
  dpi?: number;
}

export const SAVE_FIGURE_OPTIONS: Schema<SaveFigureOptions> = {
  print: withFlag(PRINT_OPTION, '--print <width>', 'figures for a journal: single or double column, or millimetres'),
  dpi: whole('The resolution', 72, 1200),
};

async function drawPng(figure: Figure, { dpi = figure.millimetres ? 600 : 192 }: SaveFigureOptions): Promise<Buffer> {
  const { width } = pictureSize(figure);
  const inches = figure.millimetres ? figure.millimetres / 25.4 : width / 96;
  return withDensity(await drawPicture(figure, 'png', { scale: (inches * dpi) / width }), dpi);
}

const writers = {
  html: figurePage,
  svg: (figure: Figure) => drawPicture(figure, 'svg'),
  png: drawPng,
  pdf: (figure: Figure) => drawPicture(figure, 'pdf'),
};

async function write(figure: Figure, path: string, options: SaveFigureOptions): Promise<void> {
  const writer = writers[choose('figure format', extname(path).slice(1), writers)];
  const content = await writer(options.print ? forPrint(figure, options.print) : figure, options);
  await writeAtomically(path, (partial) => writeFile(partial, content));
}

/**
 * Writes a figure, or an exhibit's, in the format of the path's extension: `.html` (interactive, works offline),
 * `.svg`, `.png` or `.pdf`. The last three need Chrome or Chromium.
 *
 * @example await saveFigure(plotTrends(trends), 'trends.pdf', { print: 'single' })
 */
export async function saveFigure(figure: FigureSource, path: string, given: SaveFigureOptions = {}): Promise<void> {
  const options = checkOptions('saveFigure', SAVE_FIGURE_OPTIONS, given);
  if (options.dpi && !/\.png$/i.test(path))
    throw new InputError(`The option \`dpi\` is for a .png file, not for ${path}.`);
  await write(figureOf(figure, 'saveFigure'), path, options);
}

/** Adds a figure to a folder in every format that this machine can draw, and gives the files' names. */
export async function addFigure(
  figure: Figure,
  stem: string,
  folder: OutputFolder,
  run: Run & SaveFigureOptions,
): Promise<string[]> {
  const formats = findBrowser() ? Object.keys(writers) : ['html'];
  if (formats.length === 1) run.notify('no-browser', { formats });
  const names: string[] = [];
  for (const format of formats) names.push(await folder.add(`${stem}.${format}`, (path) => write(figure, path, run)));
  return names;
}

/**
 * Writes a figure as `stem.html`, `.svg`, `.png` and `.pdf`, and gives the paths written. Without a browser it writes
 * the HTML alone, with a notice. A file that you made or edited stays, and the new one is written beside it.
 */
export async function saveFigureFormats(
  source: FigureSource,
  stem: string,
  options: RunOptions & SaveFigureOptions = {},
): Promise<string[]> {
  const run = startCall('saveFigureFormats', { ...RUN_OPTIONS, ...SAVE_FIGURE_OPTIONS }, options);
  const figure = figureOf(source, 'saveFigureFormats');
  const folder = await OutputFolder.open(dirname(stem), { writer: 'figures' });
  const names = await folder.fill(run, () => addFigure(figure, basename(stem), folder, run));
  return names.map((name) => join(folder.path, name));
}
