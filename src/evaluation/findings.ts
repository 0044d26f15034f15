import { indices } from '../tables/group.js';
import { CITATION_METRICS } from './citation-metrics.js';
import { meanOf, type Draws } from './resample.js';
import type { Curve } from './roc.js';

export const METRICS = [...CITATION_METRICS, 'auc', 'auc-exact'] as const;
export type Metric = (typeof METRICS)[number];

/** How all the methods did on one metric. */
export interface Finding {
  metric: Metric;
  /** For each method; NaN throughout for one that gave no scores. */
  draws: Draws[];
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
  const findings = METRICS.flatMap((metric): Finding[] => {
    const parts = verdicts.flatMap((verdict) => verdict.findings.filter((finding) => finding.metric === metric));
    if (parts.length === 0) return [];
    const [first] = parts;
    const total = (count: 'judged' | 'core' | 'lapsed'): number => sum(parts.map((part) => part[count] ?? 0));
    return [
      {
        metric,
        draws: first.draws.map((_, method) => meanOf(parts.map(({ draws }) => draws[method]))),
        judged: total('judged'),
        core: first.core && total('core'),
        lapsed: first.lapsed && total('lapsed'),
        curves: first.curves?.map((_, method) => meanCurve(parts.flatMap(({ curves }) => curves?.[method] ?? []))),
      },
    ];
  });
  return { domain: MEAN_OF_DOMAINS, patents: sum(verdicts.map(({ patents }) => patents)), findings };
}

function meanCurve(curves: Curve[]): Curve {
  const steps = indices(curves[0].truePositives.length);
  const mean = (of: (curve: Curve) => number): number => sum(curves.map(of)) / curves.length;
  return {
    truePositives: steps.map((step) => mean((curve) => curve.truePositives[step])),
    falsePositives: steps.map((step) => mean((curve) => curve.falsePositives[step])),
    area: mean((curve) => curve.area),
  };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
