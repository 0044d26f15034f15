import { writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { refuseOptions, startCall } from '../options/check-options.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { choose, InputError } from '../run/errors.js';
import type { Run, RunOptions } from '../run/run.js';
import { writeAtomically } from '../store/atomic.js';
import { OutputFolder } from '../store/output-folder.js';
import { findBrowser } from './browser.js';
import { isFigure, type Figure } from './figure.js';
import { figurePage } from './page.js';
import { drawPicture } from './pictures.js';

const writers = {
  html: figurePage,
  svg: (figure: Figure) => drawPicture(figure, 'svg'),
  png: (figure: Figure) => drawPicture(figure, 'png'),
  pdf: (figure: Figure) => drawPicture(figure, 'pdf'),
};

/**
 * Writes a figure in the format of the path's extension: `.html` (interactive, works offline), `.svg`, `.png` or
 * `.pdf`. The last three need Chrome or Chromium.
 *
 * @example await saveFigure(plotTrends(trends), 'trends.pdf')
 */
export function saveFigure(figure: Figure, path: string): Promise<void>;
export async function saveFigure(figure: Figure, path: string, options?: unknown): Promise<void> {
  refuseOptions('saveFigure', options);
  if (!isFigure(figure)) throw new InputError('saveFigure takes a figure and then a path. Is an `await` missing?');
  const content = await writers[choose('figure format', extname(path).slice(1), writers)](figure);
  await writeAtomically(path, (partial) => writeFile(partial, content));
}

/** Adds a figure to a folder in every format that this machine can draw, and gives the files' names. */
export async function addFigure(figure: Figure, stem: string, folder: OutputFolder, run: Run): Promise<string[]> {
  const formats = findBrowser() ? Object.keys(writers) : ['html'];
  if (formats.length === 1) run.notify('no-browser', { formats });
  const names: string[] = [];
  for (const format of formats) names.push(await folder.add(`${stem}.${format}`, (path) => saveFigure(figure, path)));
  return names;
}

/**
 * Writes a figure as `stem.html`, `.svg`, `.png` and `.pdf`, and gives the paths written. Without a browser it writes
 * the HTML alone, with a notice. A file that you made or edited stays, and the new one is written beside it.
 */
export async function saveFigureFormats(figure: Figure, stem: string, options: RunOptions = {}): Promise<string[]> {
  const run = startCall('saveFigureFormats', RUN_OPTIONS, options);
  const folder = await OutputFolder.open(dirname(stem), { writer: 'figures' });
  const names = await folder.fill(run, () => addFigure(figure, basename(stem), folder, run));
  return names.map((name) => join(folder.path, name));
}
