export { DISPLAY } from '../tables/display.js';
export { createFigure, type Figure, type FigureOptions, type FigureParts } from './figure.js';
export { saveFigure, saveFigureFormats } from './save-figure.js';
export { show, type ShowOptions } from './show.js';
export { escapeText } from './text.js';
export { COLORS } from './theme.js';
