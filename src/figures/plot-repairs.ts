import { BASELINES } from '../evaluation/cells.js';
import type { EvaluationRow } from '../evaluation/evaluation-table.js';
import { describeScope, rowsOfDomain } from '../evaluation/summary.js';
import { checkOptions } from '../options/check-options.js';
import { InputError } from '../run/errors.js';
import type { TableLike } from '../tables/table-like.js';
import { buildFigure, type Figure, type Trace } from './figure.js';
import { errorBars, metricPanels } from './metric-panels.js';
import { HEAT_MAP_OPTIONS, type HeatMapOptions } from './plot-ablation.js';
import { label } from './text.js';
import { COLORS, seriesStyle } from './theme.js';

type Labelled = EvaluationRow & { label: string };

/** The two repairs that share a line of the figure. */
const SERIES = [
  { name: 'Counts, summed', exposure: false, weighted: false },
  { name: 'Shares, summed', exposure: true, weighted: false },
  { name: 'Counts, weighted', exposure: false, weighted: true },
  { name: 'Shares, weighted', exposure: true, weighted: true },
];
const LINE_HEIGHT = 40;
/** The share of a line over which its points are spread. */
const DODGE = 0.7;

const lineOf = (row: Labelled): string =>
  row.exposure == null ? row.label : row.label.replace(/ \+ (shares|weighted)/g, '');

/**
 * One metric (by default Spearman) for each repair of an ablation, beside the other methods. A line is a source of
 * topics and a number of levels, and its points are counts or shares, summed or weighted.
 *
 * @example show(plotRepairs(await ablate(patents, REPAIR_EXPERIMENT)))
 */
export function plotRepairs(ablation: TableLike, given: HeatMapOptions = {}): Figure {
  const options = checkOptions('plotRepairs', HEAT_MAP_OPTIONS, given);
  const all = rowsOfDomain(ablation, options);
  const [{ name, rows, chance }] = metricPanels(all, { metrics: options.metric && [options.metric] });
  const shown = rows.filter(({ method }) => method !== 'chance');
  const others = shown.filter(({ exposure }) => exposure == null);
  if (others.length === shown.length) {
    throw new InputError('No repair was tried here. Ablate with `exposure`, `weighted`, `states` or `topicsFrom`.');
  }
  const lines = [...new Set(shown.map(lineOf))];
  const traceOf = (series: string, points: Labelled[], offset: number, marker: object): Trace => ({
    type: 'scatter',
    mode: 'markers',
    name: series,
    x: points.map(({ value }) => value),
    y: points.map((row) => lines.indexOf(lineOf(row)) + offset),
    text: points.map((row) => label(row.label)),
    error_x: errorBars(points),
    marker: { size: 7, ...marker },
    hovertemplate: '%{text}: %{x:.3f}<extra></extra>',
  });
  const traces = SERIES.flatMap((series, at) => {
    const points = shown.filter((row) => row.exposure === series.exposure && row.weighted === series.weighted);
    const { color, symbol } = seriesStyle(at);
    const offset = DODGE * ((at + 0.5) / SERIES.length - 0.5);
    return points.length > 0 ? traceOf(series.name, points, offset, { color, symbol }) : [];
  });
  const rivals = others.filter(({ method, value }) => value !== null && !BASELINES.some((own) => own === method));
  const rule = (x: number | null, color: string, dash: 'dash' | 'dot') =>
    ({
      type: 'line',
      yref: 'paper',
      x0: x,
      x1: x,
      y0: 0,
      y1: 1,
      line: { color, width: 1, dash },
    }) as const;
  return buildFigure(
    {
      title: "The repairs of the paper's method",
      caption:
        'Counts, summed, is as published. Bars are 95% intervals. The dashed line is chance, and dotted lines mark the ' +
        `other methods. ${describeScope(rows)}`,
      source: ablation,
      traces: [...traces, traceOf('Others', others, 0, { color: COLORS.black, symbol: 'circle-open' })],
      layout: {
        height: 90 + LINE_HEIGHT * lines.length,
        margin: { t: 30 },
        legend: { orientation: 'h', x: 0, y: 1, yanchor: 'bottom' },
        xaxis: { title: { text: name } },
        yaxis: {
          title: { text: 'Method' },
          tickvals: lines.map((_, at) => at),
          ticktext: lines.map((text) => label(text, { most: 40 })),
          range: [lines.length - 0.5, -0.5],
          showgrid: false,
          zeroline: false,
        },
        shapes: [rule(chance, COLORS.black, 'dash'), ...rivals.map(({ value }) => rule(value, COLORS.grey, 'dot'))],
      },
    },
    options,
  );
}
