import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { choose, InputError } from '../run/errors.js';
import { startRun, type RunOptions } from '../run/run.js';
import { writeAtomically } from '../store/atomic.js';
import { findBrowser, NO_BROWSER } from './browser.js';
import { isFigure, type Figure } from './figure.js';
import { figurePage } from './page.js';
import { drawPicture } from './pictures.js';

const writers = {
  html: figurePage,
  svg: (figure: Figure) => drawPicture(figure, 'svg'),
  png: (figure: Figure) => drawPicture(figure, 'png'),
  pdf: (figure: Figure) => drawPicture(figure, 'pdf'),
};

export type FigureFormat = keyof typeof writers;

/**
 * Writes a figure in the format of the path's extension: `.html` (interactive, works offline), `.svg`, `.png` or
 * `.pdf`. The last three need Chrome or Chromium.
 *
 * @example await saveFigure(plotTrends(trends), 'trends.pdf')
 */
export async function saveFigure(figure: Figure, path: string): Promise<void> {
  if (!isFigure(figure)) throw new InputError('saveFigure takes a figure and then a path. Is an `await` missing?');
  const content = await writers[choose('figure format', extname(path).slice(1), writers)](figure);
  await writeAtomically(path, (partial) => writeFile(partial, content));
}

/**
 * Writes a figure as `stem.html`, `.svg`, `.png` and `.pdf`, and gives the paths written. Without a browser it writes
 * the HTML alone, with a notice.
 */
export async function saveFigureFormats(figure: Figure, stem: string, options: RunOptions = {}): Promise<string[]> {
  const run = startRun(options);
  const formats = findBrowser() ? Object.keys(writers) : ['html'];
  if (formats.length === 1) run.onNotice(NO_BROWSER);
  const paths = formats.map((format) => `${stem}.${format}`);
  await Promise.all(paths.map((path) => saveFigure(figure, path)));
  return paths;
}
