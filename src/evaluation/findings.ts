import { sum } from '../compute/sums.js';
import { indices } from '../collections/indices.js';
import { meanOf, type Draws } from './resample.js';
import type { Curve } from './roc.js';

/** Every metric, as tables and as figures call it. */
export const METRIC_NAMES = {
  spearman: 'Spearman',
  precision: 'Precision',
  map: 'MAP',
  'spearman-length-controlled': 'Spearman, length controlled',
  auc: 'AUC',
  'auc-exact': 'Exact AUC',
};
/** A measure of how well a ranking agrees with citations or fees. */
export type Metric = keyof typeof METRIC_NAMES;

/** The four that Hu et al. report. */
export const PAPER_METRICS: Metric[] = ['spearman', 'precision', 'map', 'auc'];

/** How all the methods did on one metric. */
export interface Finding {
  metric: Metric;
  /** For each method; NaN throughout for one that gave no scores. */
  draws: Draws[];
  /** For each method: the exact mean over random rankings, and then the metric with its scores shuffled. */
  luck: Draws[];
  /** The number of patents that it rests on. */
  judged: number;
  /** For AUC: the sizes of the two classes, and each method's ROC curve. */
  core?: number;
  lapsed?: number;
  curves?: Curve[];
}

/** The findings on one domain. */
export interface Verdict {
  domain: string;
  /** All its patents, judged or not. */
  patents: number;
  findings: Finding[];
}

/** The `domain` of the rows that average several domains. */
export const MEAN_OF_DOMAINS = '(mean)';

/** Each metric's mean over the domains that have it, which count equally. */
export function meanVerdict(verdicts: Verdict[]): Verdict {
  const findings = (Object.keys(METRIC_NAMES) as Metric[]).flatMap((metric): Finding[] => {
    const parts = verdicts.flatMap((verdict) => verdict.findings.filter((finding) => finding.metric === metric));
    if (parts.length === 0) return [];
    const [first] = parts;
    const total = (count: 'judged' | 'core' | 'lapsed'): number => sum(parts.map((part) => part[count] ?? 0));
    return [
      {
        metric,
        draws: first.draws.map((_, method) => meanOf(parts.map(({ draws }) => draws[method]))),
        luck: first.luck.map((_, method) => meanOf(parts.map(({ luck }) => luck[method]))),
        judged: total('judged'),
        core: first.core && total('core'),
        lapsed: first.lapsed && total('lapsed'),
        curves: first.curves?.map((_, method) => meanCurve(parts.flatMap(({ curves }) => curves?.[method] ?? []))),
      },
    ];
  });
  return { domain: MEAN_OF_DOMAINS, patents: sum(verdicts.map(({ patents }) => patents)), findings };
}

export function meanCurve(curves: Curve[]): Curve {
  const steps = indices(curves[0].truePositives.length);
  const mean = (of: (curve: Curve) => number): number => sum(curves.map(of)) / curves.length;
  return {
    truePositives: steps.map((step) => mean((curve) => curve.truePositives[step])),
    falsePositives: steps.map((step) => mean((curve) => curve.falsePositives[step])),
  };
}
