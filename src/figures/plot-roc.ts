import type { Evaluation, RocPoint } from '../evaluation/evaluation-table.js';
import { PAPER_STEP } from '../evaluation/roc.js';
import { describeScope, rowsOfDomain, type DomainChoice } from '../evaluation/summary.js';
import { checkOptions } from '../options/check-options.js';
import { listOf, text } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { groupBy } from '../collections/group-by.js';
import { buildFigure, type Figure, type FigureOptions, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS } from './one-domain.js';
import { label } from './text.js';
import { COLORS, seriesStyle } from './theme.js';

/** The options of `plotRoc`. */
export interface RocOptions extends FigureOptions, DomainChoice {
  /** The methods to draw, by name or as the legend spells them. Default: all. */
  methods?: string[];
}

const ROC_OPTIONS: Schema<RocOptions> = { ...DOMAIN_FIGURE_OPTIONS, methods: listOf(text) };

/**
 * How well each method tells patents that were kept from those that lapsed early. It takes the very table that
 * `ablate` or `evaluateRanking` gave, which carries the curves.
 *
 * @example show(plotRoc(await ablate(patents), { methods: ['default', 'MGTF'] }))
 */
export function plotRoc(evaluation: Evaluation, given: RocOptions = {}): Figure {
  const options = checkOptions('plotRoc', ROC_OPTIONS, given);
  if (!evaluation?.roc?.numRows()) {
    throw new InputError(
      'There are no ROC curves. They need patents that lapsed and patents that were kept (a "maintenance" column), ' +
        'and the table as ablate or evaluateRanking gave it.',
    );
  }
  const points = rowsOfDomain<RocPoint>(evaluation.roc, options);
  const areas = rowsOfDomain(evaluation, options).filter(({ metric }) => metric === 'auc');
  const wanted = options.methods?.map((name) => name.toLowerCase());
  const shown = points.filter(
    (point) =>
      point.method !== 'chance' &&
      (!wanted || [point.method, point.label].some((name) => wanted.includes(name.toLowerCase()))),
  );
  if (shown.length === 0) {
    const names = new Set(points.map(({ method }) => method));
    throw new InputError(`None of these methods has a curve. Choose from: ${[...names].join(', ')}.`);
  }
  const curves = [...groupBy(shown, (point) => point.label)].map(([name, own], at): Trace => {
    const { color, dash, symbol } = seriesStyle(at);
    return {
      type: 'scatter',
      mode: 'lines+markers',
      name: `${label(name, { most: 40 })} (${areas.find((row) => row.label === name)?.value?.toFixed(3)})`,
      x: own.map(({ falsePositiveRate }) => falsePositiveRate),
      y: own.map(({ truePositiveRate }) => truePositiveRate),
      text: own.map(({ cutOff }) => `Top ${Math.round(100 * cutOff)}%`),
      line: { color, dash },
      marker: {
        color,
        symbol,
        size: own.map((_, step) => (step % PAPER_STEP === 0 ? 8 : 0)),
        opacity: 1,
        line: { width: 0 },
      },
      hovertemplate: '%{text}: %{y:.0%} of the kept, %{x:.0%} of the lapsed',
    };
  });
  const line = { color: COLORS.black, width: 1, dash: 'dash' } as const;
  const [{ core, lapsed, kept }] = areas;
  return buildFigure(
    {
      title: 'ROC curves against maintenance fees',
      caption:
        `${core?.toLocaleString('en-US')} patents that ${kept === 'paid-8' ? 'paid the 8-year' : 'paid the 12-year'} fee against ${lapsed?.toLocaleString('en-US')} that ` +
        `lapsed at 4 years. Markers are the top 20%, 40%, 60% and 80%; AUC joins them. ${describeScope(areas)}`,
      source: evaluation,
      traces: [...curves, { type: 'scatter', mode: 'lines', name: 'Chance (0.500)', x: [0, 1], y: [0, 1], line }],
      layout: {
        height: 520,
        legend: { title: { text: 'Method (AUC)' } },
        xaxis: { title: { text: 'False-positive rate: lapsed patents called core' }, range: [-0.02, 1.02] },
        yaxis: { title: { text: 'True-positive rate: kept patents called core' }, range: [-0.02, 1.02] },
      },
    },
    options,
  );
}
