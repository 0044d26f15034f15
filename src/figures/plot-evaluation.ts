import type { EvaluationRow } from '../evaluation/evaluation-table.js';
import { BASELINES } from '../evaluation/cells.js';
import { describeScope, rowsOfDomain } from '../evaluation/summary.js';
import { checkOptions } from '../options/check-options.js';
import type { TableLike } from '../tables/table-like.js';
import { buildFigure, type Figure, type Trace } from './figure.js';
import { METRIC_FIGURE_OPTIONS, errorBars, metricPanels, type MetricFigureOptions } from './metric-panels.js';
import { label } from './text.js';
import { COLORS } from './theme.js';

const ROW_HEIGHT = 24;

/**
 * Every method with its 95% interval, a panel for each metric, ordered by the first.
 *
 * @example show(plotEvaluation(await ablate(patents), { metrics: ['spearman'] }))
 */
export function plotEvaluation(evaluation: TableLike, given: MetricFigureOptions = {}): Figure {
  const options = checkOptions('plotEvaluation', METRIC_FIGURE_OPTIONS, given);
  const rows = rowsOfDomain(evaluation, options);
  const panels = metricPanels(rows, options);
  const worstFirst = panels[0].rows
    .filter(({ method }) => method !== 'chance')
    .toSorted((a, b) => (a.value ?? -2) - (b.value ?? -2))
    .map((row) => row.label);
  const isBaseline = ({ method }: EvaluationRow): boolean => BASELINES.some((name) => name === method);

  const traces = panels.flatMap(({ rows: own, axis }) =>
    [false, true].map((baseline): Trace => {
      const shown = own.filter((row) => row.method !== 'chance' && isBaseline(row) === baseline);
      return {
        type: 'scatter',
        mode: 'markers',
        name: baseline ? 'Age or length alone' : 'Method',
        legendgroup: String(baseline),
        showlegend: axis === '',
        xaxis: `x${axis}`,
        x: shown.map(({ value }) => value),
        y: shown.map((row) => worstFirst.indexOf(row.label)),
        text: shown.map((row) => label(row.label)),
        error_x: errorBars(shown),
        marker: { size: 8, color: baseline ? COLORS.grey : COLORS.blue, symbol: baseline ? 'diamond' : 'circle' },
        hovertemplate: '%{text}: %{x:.3f}<extra></extra>',
      };
    }),
  );
  return buildFigure(
    {
      title: `How well each method ${rows[0].outcome ? `agrees with ${rows[0].outcome}` : 'finds core patents'}`,
      caption: `Bars are 95% intervals and the dashed line is chance. ${describeScope(rows)}`,
      source: evaluation,
      traces,
      layout: {
        height: 110 + ROW_HEIGHT * worstFirst.length,
        margin: { t: 30 },
        grid: { rows: 1, columns: panels.length, pattern: 'coupled', xgap: 0.15 },
        ...Object.fromEntries(panels.map(({ axis, name }) => [`xaxis${axis}`, { title: { text: name } }])),
        yaxis: {
          title: { text: 'Method' },
          tickvals: worstFirst.map((_, at) => at),
          ticktext: worstFirst.map((text) => label(text, { most: 48 })),
          range: [-0.6, worstFirst.length - 0.4],
        },
        legend: { orientation: 'h', x: 0, y: 1, yanchor: 'bottom' },
        shapes: panels.map(({ axis, chance }) => ({
          type: 'line',
          xref: `x${axis}` as 'x',
          yref: 'paper',
          x0: chance,
          x1: chance,
          y0: 0,
          y1: 1,
          line: { color: COLORS.black, width: 1, dash: 'dash' },
        })),
      },
    },
    options,
  );
}
