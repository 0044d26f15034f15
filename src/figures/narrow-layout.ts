/** What any layout needs to read in a journal's single column. */
import type { LayoutAxis, Legend } from 'plotly.js-dist-min';
import type { FigureLayout, Trace } from './figure.js';
import { wrapLines } from './text.js';

const LEGEND = { lineHeight: 20, characterWidth: 6.5, symbolWidth: 46 };
const LABEL = { characters: 30, lineHeight: 15 };
const PANEL_HEIGHT = 190;
/** What an axis's ticks and title take. */
const AXIS_HEIGHT = 60;

export function narrowLayout(layout: FigureLayout, data: Trace[], width: number): FigureLayout {
  // Plotly would shrink the text in a short bar until it fits.
  const legible: FigureLayout = { uniformtext: { minsize: 10, mode: 'hide' }, ...layout };
  return withLegendBelow(withShortLabels(withNarrowGrid(legible)), data, width);
}

/** Markup is left whole, as a break may not fall inside a tag or an entity. */
const wrapped = (text: string, characters: number): string[] =>
  /<(?!br>)|\S{20}/.test(text) ? text.split('<br>') : wrapLines(text.replaceAll('<br>', ' '), Math.max(characters, 20));

/** Independent panels go two abreast. Panels that share their rows stay side by side, with fewer ticks. */
function withNarrowGrid(layout: FigureLayout): FigureLayout {
  const { grid, height = 0 } = layout;
  const { rows = 1, columns = 1 } = grid ?? {};
  if (columns === 1) return layout;
  const isIndependent = grid?.pattern === 'independent';
  const axes = Object.entries(layout as Record<string, Partial<LayoutAxis>>)
    .filter(([name]) => name.startsWith('xaxis'))
    .map(([name, axis]) => {
      const text = (axis.title?.text ?? '').replace(isIndependent ? /(?<=^.{18,}?) / : / /g, '<br>');
      return [name, { nticks: 4, tickangle: 0, tickfont: { size: 11 }, ...axis, title: { text, font: { size: 12 } } }];
    });
  if (!isIndependent) return { ...layout, ...Object.fromEntries(axes) };
  const narrowRows = Math.ceil((rows * columns) / 2);
  return {
    ...layout,
    ...Object.fromEntries(axes),
    height: Math.min(height, rows * PANEL_HEIGHT + AXIS_HEIGHT) + (narrowRows - rows) * PANEL_HEIGHT,
    grid: { ...grid, rows: narrowRows, columns: 2, xgap: 0.34, ygap: 0.36 },
  };
}

/** Long labels of rows would leave no room for what they label. */
function withShortLabels(layout: FigureLayout): FigureLayout {
  const { yaxis, height = 0 } = layout;
  if (!Array.isArray(yaxis?.ticktext)) return layout;
  const labels = yaxis.ticktext.map((text) => wrapped(String(text), LABEL.characters));
  const needed = labels.length * LABEL.lineHeight * Math.max(...labels.map(({ length }) => length)) + 2 * AXIS_HEIGHT;
  const ticktext = labels.map((lines) => lines.join('<br>'));
  return { ...layout, height: Math.max(height, needed), yaxis: { tickfont: { size: 12 }, ...yaxis, ticktext } };
}

/** A legend at the side would take half of the figure. One that was placed by hand stays. */
function withLegendBelow(layout: FigureLayout, data: Trace[], width: number): FigureLayout {
  const { legend = {}, showlegend, height = 0 } = layout;
  const names = (data as { name?: string; showlegend?: boolean }[]).flatMap((trace) =>
    trace.name && trace.showlegend !== false ? trace.name : [],
  );
  const isBelow = legend.yref === 'container';
  if (!(showlegend ?? names.length > 1) || (legend.x !== undefined && !isBelow)) return layout;
  const lines = names.map((name) => name.split('<br>'));
  const longest = Math.max(0, ...lines.flat().map((line) => line.length));
  const abreast = Math.max(1, Math.floor(width / (LEGEND.symbolWidth + longest * LEGEND.characterWidth)));
  const tallest = Math.max(1, ...lines.map(({ length }) => length));
  const rows = Math.ceil(names.length / abreast) * tallest + (legend.title?.text ? 1 : 0) - (isBelow ? 1 : 0);
  const below: Partial<Legend> = {
    ...{ orientation: 'h', x: 0.02, xref: 'container', xanchor: 'left', y: 0, yref: 'container', yanchor: 'bottom' },
    ...{ maxheight: 1, tracegroupgap: 0, font: { size: 12, ...legend.font }, title: { ...legend.title, side: 'top' } },
  };
  return { ...layout, height: height + rows * LEGEND.lineHeight, legend: { ...legend, ...below } };
}
