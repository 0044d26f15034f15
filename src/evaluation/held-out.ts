import { groupBy } from '../collections/group-by.js';
import { sum } from '../compute/sums.js';
import { checkOptions } from '../options/check-options.js';
import { listOf, oneOf, text } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { choose, InputError } from '../run/errors.js';
import { settingsOf, toColumns, toResult, type Result } from '../tables/result.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { BASELINES } from './cells.js';
import { tidy, verdictOn, type Comparison } from './differences.js';
import type { EvaluationRow } from './evaluation-table.js';
import { MEAN_OF_DOMAINS, METRIC_NAMES, type Metric } from './findings.js';
import { marginOfMean } from './resample.js';
import { rowsOfDomain } from './summary.js';

/** The options of `chooseHeldOut`. Methods are named as `summarizeEvaluation` names them. */
export interface HeldOutOptions {
  /** The methods to choose from. Default: every cell of the paper's pipeline, or without those every method. */
  among?: readonly string[];
  /** The methods to compare the choice with. Default: all the others. */
  against?: readonly string[];
  /** What to choose and compare by. Default: `'spearman'`. */
  metric?: Metric;
}

const HELD_OUT_OPTIONS: Schema<HeldOutOptions> = {
  among: listOf(text),
  against: listOf(text),
  metric: oneOf('metric', METRIC_NAMES),
};

/** How the method that the other domains chose did on one domain, beside one rival. */
export interface HeldOutRow {
  /** `(mean)` in the rows that average the domains. */
  domain: string;
  /** In a `(mean)` row, what all the domains together choose, for use on a new one. Its `value` is still held out. */
  chosen: string;
  value: number;
  against: string;
  difference: number;
  /** In a `(mean)` row: Student's 95% interval over the domains, and the number of them in which the choice is ahead. */
  differenceLow?: number | null;
  differenceHigh?: number | null;
  verdict?: Comparison | null;
  ahead?: number;
}

const COLUMNS = ['domain', 'chosen', 'value', 'against', 'difference'] as const;
const OF_MEANS = ['differenceLow', 'differenceHigh', 'verdict', 'ahead'] as const;

const meanOf = (values: number[]): number => sum(values) / values.length;

/**
 * The best of many methods on some data flatters itself. This chooses for each domain the method with the best mean on
 * the other domains, and compares it there with some rivals: a `HeldOutRow` for each domain and rival, and then their
 * means. The interval treats the domains as a sample of fields, so it is wide for few. Of equals, the first is chosen.
 *
 * @example chooseHeldOut(await ablate(patents, { methods: ['MGTF', 'COA1'], weighted: [false, true] }))
 * @throws InputError if fewer than two domains have the metric.
 */
export function chooseHeldOut(evaluation: TableLike, given: HeldOutOptions = {}): Result {
  const options = checkOptions('chooseHeldOut', HELD_OUT_OPTIONS, given, settingsOf(evaluation));
  const { metric = 'spearman' } = options;
  const all = rowsWith<EvaluationRow>(evaluation, 'The evaluation', ['domain', 'metric', 'method', 'value']);
  const ofMetric = all.filter((row) => row.metric === metric && row.domain !== MEAN_OF_DOMAINS);
  const byDomain = groupBy(ofMetric, ({ domain }) => domain);
  const domains = [...byDomain.keys()];
  if (domains.length < 2) {
    throw new InputError(
      `Holding a domain out needs two or more that have ${metric}. The evaluation has ${domains.length}.`,
    );
  }
  const byLabel = groupBy(
    [...byDomain.values()].flatMap((rows) => rowsOfDomain(rows)).filter(({ value }) => value !== null),
    ({ label }) => label,
  );
  const whole = Object.fromEntries([...byLabel].filter(([, rows]) => rows.length === domains.length));
  const named = (name: string): string => choose('method with a result in every domain', name, whole);
  const valuesOf = (label: string): number[] => whole[label].map(({ value }) => value as number);

  const methods = Object.keys(whole).filter((label) => !BASELINES.some((name) => name === label));
  const cells = methods.filter((label) => whole[label][0].window);
  const among = options.among?.map(named) ?? (cells.length > 0 ? cells : methods);
  const against = options.against?.map(named) ?? Object.keys(whole).filter((label) => !among.includes(label));
  if (among.length === 0) throw new InputError('No method has a result in every domain.');
  function bestWithout(held: number | null): string {
    const means = among.map((label) => tidy(meanOf(valuesOf(label).filter((_, at) => at !== held))) as number);
    return among[means.indexOf(Math.max(...means))];
  }
  const chosen = domains.map((_, at) => bestWithout(at));
  const values = chosen.map((label, at) => valuesOf(label)[at]);
  const differences = against.map((rival) => valuesOf(rival).map((theirs, at) => tidy(values[at] - theirs) as number));

  const ofDomains = domains.flatMap((domain, at) =>
    against.map((rival, which) => ({
      domain,
      chosen: chosen[at],
      value: values[at],
      against: rival,
      difference: differences[which][at],
    })),
  );
  const overall = { domain: MEAN_OF_DOMAINS, chosen: bestWithout(null), value: meanOf(values) };
  const means = differences.map((own, which): HeldOutRow => {
    const [value, margin] = [meanOf(own), marginOfMean(own)];
    const [low, high] = [value - margin, value + margin];
    return {
      ...overall,
      against: against[which],
      difference: value,
      differenceLow: tidy(low),
      differenceHigh: tidy(high),
      verdict: verdictOn({ value, low, high }),
      ahead: own.filter((difference) => difference > 0).length,
    };
  });
  const columns = toColumns<HeldOutRow>([...ofDomains, ...means], [...COLUMNS, ...OF_MEANS]);
  const { data } = settingsOf(evaluation);
  return toResult(columns, { ...(data !== undefined && { data }), metric, among, against });
}
