import { satisfying } from '../options/kinds.js';
import type { OptionSpec } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { isExhibit } from '../store/exhibited.js';
import { withoutControls } from './controls.js';
import { DEFAULT_WIDTH, isFigure, isNarrow, withoutHeading, type Figure, type Trace } from './figure.js';
import { narrowLayout } from './narrow-layout.js';
import { redrawForPrint } from './redraw.js';
import { THEME } from './theme.js';

/** In millimetres. */
const COLUMNS = { single: 89, double: 183 };
const [NARROWEST, WIDEST] = [60, 500];
/** A double column holds the usual layout, so the theme's 13-pixel type prints at 7.5 points at every width. */
export const PIXELS_PER_MILLIMETRE = DEFAULT_WIDTH / COLUMNS.double;

/** A journal's `single` column (89 mm), its `double` column (183 mm), or a width in millimetres. */
export type PrintWidth = 'single' | 'double' | number;

/** A figure, or an exhibit that has one. */
export type FigureSource = Figure | { number: string; caption: string; figure?: Figure };

export const PRINT_OPTION: OptionSpec = {
  ...satisfying(`"single", "double" or a width of ${NARROWEST} to ${WIDEST} millimetres`, (width) =>
    typeof width === 'number' ? width >= NARROWEST && width <= WIDEST : Object.hasOwn(COLUMNS, String(width)),
  ),
  parse: (typed) => Number(typed) || typed,
};

/** `call` names the function in the error. */
export function figureOf(source: FigureSource, call: string): Figure {
  const figure: unknown = isExhibit(source) ? source.figure : source;
  if (isFigure(figure)) return figure;
  if (isExhibit(source)) throw new InputError(`${source.number} is a table. Save it with writeTable.`);
  throw new InputError(`${call} takes a figure or an exhibit first. Is an \`await\` missing?`);
}

/**
 * A figure as a journal wants it: with no title, caption or controls, and laid out for a column. `saveFigure` gives it
 * that size on paper. Its `title` and `caption` remain as text, for your manuscript.
 *
 * @example show(forPrint(plotTrends(trends), 'single'))
 */
export function forPrint(source: FigureSource, print: PrintWidth = 'double'): Figure {
  PRINT_OPTION.check(print, 'print');
  const millimetres = typeof print === 'number' ? print : COLUMNS[print];
  const given = figureOf(source, 'forPrint');
  if (given.millimetres === millimetres) return given;
  const width = Math.round(millimetres * PIXELS_PER_MILLIMETRE);
  const figure = withoutControls(withoutHeading(redrawForPrint(given, width)));
  // WebGL would leave a bitmap in a vector file.
  const data = figure.data.map((trace) => (trace.type === 'scattergl' ? { ...trace, type: 'scatter' } : trace));
  const sized = { template: { layout: THEME }, ...figure.layout, width };
  const layout = isNarrow(width) ? narrowLayout(sized, data as Trace[], width) : sized;
  return { ...figure, data: data as Trace[], layout, millimetres };
}
