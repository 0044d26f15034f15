import type { Run } from '../run/run.js';
import { toColumns, toResult, type Result } from '../tables/result.js';
import type { Cell, Lineup } from './cells.js';
import { reachOfLuck } from './chance.js';
import type { JudgeSettings } from './evidence.js';
import { meanVerdict, type Finding, type Metric, type Verdict } from './findings.js';
import { differenceOf, marginOf, type Draws } from './resample.js';
import { ROC_STEPS } from './roc.js';

/** What the 95% interval of a paired difference says. A comparison with chance is a permutation test. */
export type Comparison = 'better' | 'worse' | 'could be noise';

/** How one method did on one metric in one domain. */
export interface EvaluationRow extends Cell {
  /** `(mean)` in the rows that average several domains. */
  domain: string;
  metric: Metric;
  value: number | null;
  /** The 95% bootstrap interval. */
  low: number | null;
  high: number | null;
  /** The exact mean over random rankings. */
  chance: number;
  versusChance: Comparison | null;
  /** The row that this one is compared with, the difference from it and that difference's paired 95% interval. */
  against: string | null;
  difference: number | null;
  differenceLow: number | null;
  differenceHigh: number | null;
  verdict: Comparison | null;
  /** The patents that the value rests on, and their share of the domain's. */
  judged: number;
  share: number;
  /** For AUC: the fee that makes a patent core, and the sizes of the two classes. */
  kept?: string;
  core?: number;
  lapsed?: number;
}

/** A point of a ROC curve: the rates when the top `cutOff` of the patents are called core. */
export interface RocPoint extends Cell {
  domain: string;
  cutOff: number;
  falsePositiveRate: number | null;
  truePositiveRate: number | null;
}

/** A tidy table of `EvaluationRow`s. */
export type Evaluation = Result & {
  /** Each method's `RocPoint`s, for the top 0%, 5%, … 100%. It has no rows where there is no AUC. */
  readonly roc: Result;
};

const SETTINGS = ['trend', 'filter', 'window', 'sigma', 'topics', 'seed'] as const;
const RESULTS = ['value', 'low', 'high', 'chance', 'versusChance'] as const;
const COMPARISON = ['against', 'difference', 'differenceLow', 'differenceHigh', 'verdict'] as const;
const CLASSES = ['kept', 'core', 'lapsed'] as const;

/** Sums over years leave this much rounding, which is no difference. */
const ROUNDING = 1e-12;

const tidy = (value: number): number | null => (Number.isNaN(value) ? null : Math.round(value / ROUNDING) / 1e12 || 0);

/** A difference with its 95% interval. */
interface Difference {
  value: number;
  low: number;
  high: number;
}

const NO_DIFFERENCE: Difference = { value: NaN, low: NaN, high: NaN };

function verdictOn({ low, high }: Difference): Comparison | null {
  if (Number.isNaN(low)) return null;
  return low > ROUNDING ? 'better' : high < -ROUNDING ? 'worse' : 'could be noise';
}

function pairedDifference(draws: Draws, others: Draws): Difference {
  const differences = differenceOf(draws, others);
  const [value, margin] = [differences[0], marginOf(differences)];
  return { value, low: value - margin, high: value + margin };
}

/** The bootstrap's interval. An end that the permutation test puts on the other side of chance is the test's. */
function differenceFromChance(draws: Draws, luck: Draws): Difference {
  const [value, margin] = [draws[0] - luck[0], marginOf(draws)];
  if (Number.isNaN(margin)) return { ...NO_DIFFERENCE, value };
  const { below, above } = reachOfLuck(luck);
  const low = value - margin > ROUNDING === value - above > ROUNDING ? value - margin : value - above;
  const high = value + margin < -ROUNDING === value + below < -ROUNDING ? value + margin : value + below;
  return { value, low, high };
}

function rowsOf(finding: Finding, { domain, patents }: Verdict, lineup: Lineup, kept: string): EvaluationRow[] {
  const { metric, draws, luck, judged, core, lapsed } = finding;
  const chance = lineup.labels.indexOf('chance');
  const lowest = metric.startsWith('spearman') ? -1 : 0;
  const bestFirst = lineup.rivals.filter((at) => !Number.isNaN(draws[at][0])).sort((a, b) => draws[b][0] - draws[a][0]);
  const overChance = draws.map((own, at) => differenceFromChance(own, luck[at]));
  function compare(own: number, rival: number): Difference {
    if (rival === chance) return overChance[own];
    if (own !== chance) return pairedDifference(draws[own], draws[rival]);
    const { value, low, high } = overChance[rival];
    return { value: -value, low: -high, high: -low };
  }
  return lineup.cells.map((cell, at) => {
    const [value] = draws[at];
    const own = at === chance && draws[at].length > 1 ? { value: 0, low: 0, high: 0 } : overChance[at];
    const rival = Number.isNaN(value) ? undefined : bestFirst.find((other) => other !== at);
    const paired = rival === undefined ? NO_DIFFERENCE : compare(at, rival);
    return {
      domain,
      metric,
      ...cell,
      value: tidy(value),
      low: tidy(Math.max(value + own.low - own.value, lowest)),
      high: tidy(Math.min(value + own.high - own.value, 1)),
      chance: tidy(draws[chance][0]) as number,
      versusChance: at === chance ? null : verdictOn(own),
      against: rival === undefined ? null : lineup.labels[rival],
      difference: tidy(paired.value),
      differenceLow: tidy(paired.low),
      differenceHigh: tidy(paired.high),
      verdict: verdictOn(paired),
      judged,
      share: judged / patents,
      kept: core === undefined ? undefined : kept,
      core,
      lapsed,
    };
  });
}

function curveRows({ domain, findings }: Verdict, { cells }: Lineup): RocPoint[] {
  return (findings.find(({ curves }) => curves)?.curves ?? []).flatMap(({ truePositives, falsePositives }, at) =>
    truePositives
      .map((rate, step) => ({
        domain,
        ...cells[at],
        cutOff: step / ROC_STEPS,
        falsePositiveRate: tidy(falsePositives[step]),
        truePositiveRate: tidy(rate),
      }))
      .filter(({ truePositiveRate }) => truePositiveRate !== null),
  );
}

/** The verdicts on the domains as one table, followed by their mean if there are several. */
export function toEvaluation(
  domains: Verdict[],
  lineup: Lineup,
  settings: JudgeSettings & Record<string, unknown>,
  run: Run,
): Evaluation {
  const verdicts = domains.length > 1 ? [...domains, meanVerdict(domains)] : domains;
  const rows = verdicts.flatMap((verdict) =>
    verdict.findings.flatMap((finding) => rowsOf(finding, verdict, lineup, settings.kept)),
  );
  const identity = ['method', ...SETTINGS.filter((name) => lineup.cells.some((cell) => cell[name] != null))] as const;
  const classes = rows.some(({ kept }) => kept) ? CLASSES : [];
  const names = ['domain', 'metric', ...identity, ...RESULTS, ...COMPARISON, 'judged', 'share', ...classes] as const;
  const points = verdicts.flatMap((verdict) => curveRows(verdict, lineup));
  const pointNames = ['domain', ...identity, 'cutOff', 'falsePositiveRate', 'truePositiveRate'] as const;
  const roc = toResult(toColumns(points, pointNames), settings, run);
  return Object.assign(toResult(toColumns(rows, names), settings, run), { roc });
}
