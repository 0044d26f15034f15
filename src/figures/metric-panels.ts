import type { ErrorBar } from 'plotly.js-dist-min';
import type { EvaluationRow } from '../evaluation/evaluation-table.js';
import { METRIC_NAMES, PAPER_METRICS, type Metric } from '../evaluation/findings.js';
import type { DomainChoice } from '../evaluation/summary.js';
import { listOf, oneOf } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import type { FigureOptions } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS } from './one-domain.js';

/** Which metrics of an evaluation to draw. */
export interface MetricChoice {
  /** The metrics to draw. Default: those of `spearman`, `precision`, `map` and `auc` that the evaluation has. */
  metrics?: Metric[];
}

/** The options of `plotEvaluation` and `plotAblation`. */
export interface MetricFigureOptions extends FigureOptions, DomainChoice, MetricChoice {}

export const METRIC_OPTION = oneOf('metric', METRIC_NAMES);

export const METRIC_FIGURE_OPTIONS: Schema<MetricFigureOptions> = {
  ...DOMAIN_FIGURE_OPTIONS,
  metrics: listOf(METRIC_OPTION, { mayBeEmpty: true }),
};

/** One metric's part of a figure. */
export interface Panel<Row> {
  name: string;
  /** What Plotly appends to the names of its axes: '', '2', '3', … */
  axis: string;
  rows: Row[];
  chance: number;
}

export function metricPanels<Row extends EvaluationRow>(rows: Row[], { metrics }: MetricChoice): Panel<Row>[] {
  const present = new Set(rows.map(({ metric }) => metric));
  const usual = PAPER_METRICS.filter((metric) => present.has(metric));
  return (metrics?.length ? metrics : usual.length > 0 ? usual : [...present]).map((metric, at) => {
    const own = rows.filter((row) => row.metric === metric);
    if (own.length === 0) throw new InputError(`The evaluation has no ${metric}. It has: ${[...present].join(', ')}.`);
    const name = METRIC_NAMES[metric] + (own[0].kept ? ` (${own[0].kept})` : '');
    return { name, axis: at === 0 ? '' : String(at + 1), rows: own, chance: own[0].chance };
  });
}

export function errorBars(rows: Pick<EvaluationRow, 'value' | 'low' | 'high'>[]): ErrorBar {
  const reach = (end: 'low' | 'high'): number[] =>
    rows.map((row) => (row[end] === null ? 0 : Math.abs(row[end] - (row.value as number))));
  return { type: 'data', symmetric: false, array: reach('high'), arrayminus: reach('low'), thickness: 1.2, width: 0 };
}
