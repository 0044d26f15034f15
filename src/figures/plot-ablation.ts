import { labelCells } from '../evaluation/cells.js';
import type { EvaluationRow } from '../evaluation/evaluation-table.js';
import type { Metric } from '../evaluation/findings.js';
import { describeScope, rowsOfDomain, type DomainChoice } from '../evaluation/summary.js';
import { checkOptions } from '../options/check-options.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { groupBy } from '../collections/group-by.js';
import type { TableLike } from '../tables/table-like.js';
import { buildFigure, type Figure, type FigureOptions, type Trace } from './figure.js';
import {
  METRIC_OPTION,
  METRIC_FIGURE_OPTIONS,
  errorBars,
  metricPanels,
  type MetricFigureOptions,
} from './metric-panels.js';
import { DOMAIN_FIGURE_OPTIONS } from './one-domain.js';
import { label } from './text.js';
import { COLORS, DIVERGING, seriesStyle } from './theme.js';

/** The share of the σ axis over which the lines are spread sideways, so that their bars do not hide each other. */
const DODGE = 0.06;

/** The rows that have a σ, by their method and other settings, and the values of σ in ascending order. */
function bySigma(rows: EvaluationRow[]): { series: [string, EvaluationRow[]][]; sigmas: number[] } {
  const windowed = rows.filter(({ sigma }) => sigma != null).sort((a, b) => Number(a.sigma) - Number(b.sigma));
  if (windowed.length === 0) {
    throw new InputError("No method here has a σ. Ablate the paper's configurations, or use plotEvaluation.");
  }
  const names = labelCells(windowed.map((row) => ({ ...row, sigma: null })));
  const series = [...groupBy(windowed.keys(), (at) => names[at])];
  return {
    series: series.map(([name, members]) => [label(name), members.map((at) => windowed[at])]),
    sigmas: [...new Set(windowed.map(({ sigma }) => sigma as number))],
  };
}

/**
 * Hu et al.'s Figure 1: each configuration against the window size σ, a panel for each metric.
 *
 * @example show(plotAblation(await ablate(patents, { sigmas: [1, 5, 10, 15] })))
 */
export function plotAblation(ablation: TableLike, given: MetricFigureOptions = {}): Figure {
  const options = checkOptions('plotAblation', METRIC_FIGURE_OPTIONS, given);
  const rows = rowsOfDomain(ablation, options);
  const panels = metricPanels(rows, options);
  const { sigmas } = bySigma(rows);
  const span = (sigmas.at(-1) as number) - sigmas[0] || 1;
  const ends = [sigmas[0] - DODGE * span, (sigmas.at(-1) as number) + DODGE * span];

  const traces = panels.flatMap(({ rows: own, axis, chance }): Trace[] => {
    const common = { type: 'scatter', xaxis: `x${axis}`, yaxis: `y${axis}`, showlegend: axis === '' } as const;
    const lines = bySigma(own).series.map(([name, points], at, all): Trace => {
      const { color, dash, symbol } = seriesStyle(at);
      return {
        ...common,
        mode: 'lines+markers',
        name,
        legendgroup: name,
        x: points.map(({ sigma }) => Number(sigma) + DODGE * span * ((at + 0.5) / all.length - 0.5)),
        y: points.map(({ value }) => value),
        text: points.map(({ sigma }) => `σ = ${sigma}`),
        error_y: errorBars(points),
        line: { color, dash },
        marker: { color, symbol, size: 7 },
        hovertemplate: '%{text}: %{y:.3f}',
      };
    });
    const line = { color: COLORS.black, width: 1, dash: 'dash' } as const;
    return [
      ...lines,
      { ...common, mode: 'lines', name: 'Chance', legendgroup: 'chance', x: ends, y: [chance, chance], line },
    ];
  });
  const columns = panels.length === 4 ? 2 : Math.min(panels.length, 3);
  const gridRows = Math.ceil(panels.length / columns);
  return buildFigure(
    {
      title: 'The configurations at each window size',
      caption: `Bars are 95% intervals. ${describeScope(rows)}`,
      source: ablation,
      traces,
      layout: {
        height: 80 + 260 * gridRows,
        grid: { rows: gridRows, columns, pattern: 'independent', xgap: 0.1 * columns, ygap: 0.25 },
        ...Object.fromEntries(
          panels.flatMap(({ axis, name }) => [
            [`xaxis${axis}`, { title: { text: 'σ (years)' }, tickvals: sigmas, range: ends }],
            [`yaxis${axis}`, { title: { text: name } }],
          ]),
        ),
      },
    },
    options,
  );
}

/** The options of `plotAblationHeatMap` and `plotRepairs`. */
export interface HeatMapOptions extends FigureOptions, DomainChoice {
  /** Default: the first of `spearman`, `precision`, `map` and `auc` that the evaluation has. */
  metric?: Metric;
}

export const HEAT_MAP_OPTIONS: Schema<HeatMapOptions> = { ...DOMAIN_FIGURE_OPTIONS, metric: METRIC_OPTION };

/**
 * One metric (by default Spearman) for every cell of an ablation, coloured by its distance from chance.
 *
 * @example show(plotAblationHeatMap(ablation, { metric: 'precision' }))
 */
export function plotAblationHeatMap(ablation: TableLike, given: HeatMapOptions = {}): Figure {
  const options = checkOptions('plotAblationHeatMap', HEAT_MAP_OPTIONS, given);
  const [{ name, rows, chance }] = metricPanels(rowsOfDomain(ablation, options), {
    metrics: options.metric && [options.metric],
  });
  const { series, sigmas } = bySigma(rows);
  const cells = series.map(([, points]) => sigmas.map((sigma) => points.find((point) => point.sigma === sigma)));
  const textOf = (row?: EvaluationRow): string =>
    row?.value == null
      ? ''
      : row.value.toFixed(3) + (row.versusChance === 'better' || row.versusChance === 'worse' ? ' *' : '');
  // Noise alone must not fill the colour scale, so the scale reaches at least to the ends of the intervals.
  const ends = cells.flat().flatMap((row) => [row?.low, row?.value, row?.high].map((end) => end ?? chance));
  const reach = Math.max(...ends.map((end) => Math.abs(end - chance)), 0.01);
  const heatMap = {
    type: 'heatmap',
    x: sigmas.map(String),
    y: series.map(([text]) => text),
    z: cells.map((line) => line.map((row) => row?.value ?? null)),
    text: cells.map((line) => line.map(textOf)),
    texttemplate: '%{text}',
    textfont: { color: COLORS.black },
    hovertemplate: '%{y}, σ = %{x}: %{text}<extra></extra>',
    colorscale: DIVERGING,
    zmin: chance - reach,
    zmax: chance + reach,
    colorbar: { title: { text: name, side: 'right' } },
    xgap: 2,
    ygap: 2,
  };
  return buildFigure(
    {
      title: `${name} of every cell of the ablation`,
      caption: `White is chance (${chance.toFixed(3)}); a star marks a cell whose 95% interval excludes it. ${describeScope(rows)}`,
      source: ablation,
      traces: [heatMap as unknown as Trace],
      layout: {
        height: Math.max(260, 80 + 32 * series.length),
        xaxis: { title: { text: 'σ (years)' }, type: 'category', showgrid: false },
        yaxis: { title: { text: 'Configuration' }, type: 'category', autorange: 'reversed', showgrid: false },
      },
    },
    options,
  );
}
