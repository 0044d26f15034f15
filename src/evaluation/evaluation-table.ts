import { REPAIRS } from '../ranking/paper/repairs.js';
import type { Run } from '../run/run.js';
import { toColumns, toResult, type Result } from '../tables/result.js';
import type { Cell, Lineup } from './cells.js';
import {
  differenceFromChance,
  NO_DIFFERENCE,
  pairedDifference,
  tidy,
  verdictOn,
  type Comparison,
  type Difference,
} from './differences.js';
import type { JudgeSettings } from './evidence.js';
import { meanCurve, meanVerdict, type Finding, type Metric, type Verdict } from './findings.js';
import { meanOf } from './resample.js';
import { ROC_STEPS } from './roc.js';

/** How one method did on one metric in one domain. */
export interface EvaluationRow extends Cell {
  /** `(mean)` in the rows that average several domains. */
  domain: string;
  metric: Metric;
  /** The column that the scores are judged by, if one was chosen. */
  outcome?: string;
  value: number | null;
  /** The 95% bootstrap interval. That of a mean over seeds also covers the choice of seeds. */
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

const SETTINGS = ['trend', 'filter', 'window', 'sigma', ...REPAIRS, 'topics', 'seed', 'seeds'] as const;
const RESULTS = ['value', 'low', 'high', 'chance', 'versusChance'] as const;
const COMPARISON = ['against', 'difference', 'differenceLow', 'differenceHigh', 'verdict'] as const;
const CLASSES = ['kept', 'core', 'lapsed'] as const;

/** The best line to compare one with. If it can, a single seed meets single seeds, and any other line their means. */
function rivalOf(own: number, { lines }: Lineup, bestFirst: number[], isPooled: boolean): number | undefined {
  const isOneSeed = (at: number): boolean => isPooled && lines[at].cell.seed != null;
  const others = bestFirst.filter((at) => at !== own);
  return (
    others.find((at) => (isOneSeed(own) ? !lines[at].cell.seeds : !isOneSeed(at))) ??
    others.find((at) => !lines[at].members.some((member) => lines[own].members.includes(member)))
  );
}

function rowsOf(
  finding: Finding,
  { domain, patents }: Verdict,
  lineup: Lineup,
  { kept, outcome }: JudgeSettings,
): EvaluationRow[] {
  const { metric, judged, core, lapsed } = finding;
  const { lines } = lineup;
  const [draws, luck] = [finding.draws, finding.luck].map((all) =>
    lines.map(({ members }) => members.map((at) => all[at])),
  );
  const values = draws.map((bySeed) => meanOf(bySeed)[0]);
  const chance = lines.findIndex(({ label }) => label === 'chance');
  const isPooled = lines.some(({ cell }) => cell.seeds);
  const lowest = metric.startsWith('spearman') ? -1 : 0;
  const bestFirst = lineup.rivals.filter((at) => !Number.isNaN(values[at])).sort((a, b) => values[b] - values[a]);
  const overChance = draws.map((own, at) => differenceFromChance(own, luck[at]));
  function compare(own: number, rival: number): Difference {
    if (rival === chance) return overChance[own];
    if (own !== chance) return pairedDifference(draws[own], draws[rival]);
    const { value, low, high } = overChance[rival];
    return { value: -value, low: -high, high: -low };
  }
  return lines.map(({ cell }, at) => {
    const value = values[at];
    const own = at === chance && draws[at][0].length > 1 ? { value: 0, low: 0, high: 0 } : overChance[at];
    const rival = Number.isNaN(value) ? undefined : rivalOf(at, lineup, bestFirst, isPooled);
    const paired = rival === undefined ? NO_DIFFERENCE : compare(at, rival);
    return {
      domain,
      metric,
      outcome,
      ...cell,
      value: tidy(value),
      low: tidy(Math.max(value + own.low - own.value, lowest)),
      high: tidy(Math.min(value + own.high - own.value, 1)),
      chance: tidy(values[chance]) as number,
      versusChance: at === chance ? null : verdictOn(own),
      against: rival === undefined ? null : lines[rival].label,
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

function curveRows({ domain, findings }: Verdict, { lines }: Lineup): RocPoint[] {
  const curves = findings.find((finding) => finding.curves)?.curves;
  const ofLines = curves ? lines.map(({ members }) => meanCurve(members.map((at) => curves[at]))) : [];
  return ofLines.flatMap(({ truePositives, falsePositives }, at) =>
    truePositives
      .map((rate, step) => ({
        domain,
        ...lines[at].cell,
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
    verdict.findings.flatMap((finding) => rowsOf(finding, verdict, lineup, settings)),
  );
  const identity = [
    'method',
    ...SETTINGS.filter((name) => lineup.lines.some(({ cell }) => cell[name] != null)),
  ] as const;
  const classes = rows.some(({ kept }) => kept) ? CLASSES : [];
  const judgedBy = settings.outcome === undefined ? [] : (['outcome'] as const);
  const names = [
    'domain',
    'metric',
    ...judgedBy,
    ...identity,
    ...RESULTS,
    ...COMPARISON,
    'judged',
    'share',
    ...classes,
  ] as const;
  const points = verdicts.flatMap((verdict) => curveRows(verdict, lineup));
  const pointNames = ['domain', ...identity, 'cutOff', 'falsePositiveRate', 'truePositiveRate'] as const;
  const roc = toResult(toColumns(points, pointNames), settings, run);
  return Object.assign(toResult(toColumns(rows, names), settings, run), { roc });
}
