import { loadTensors } from '../compute/tensors.js';
import { refuseOptions, startCall } from '../options/check-options.js';
import { boolean, oneOf } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import type { Run, RunOptions } from '../run/run.js';
import { settingsOf, toColumns, toResult, type Result } from '../tables/result.js';
import type { Row, TableLike } from '../tables/table-like.js';
import type { DomainTopics } from '../topics/fit-domain.js';
import { labelOf, TopicModel } from '../topics/model.js';
import { binCounts, type Trend, type TrendShape } from './binning.js';
import { coursesOf } from './find-courses.js';
import { fitMmpp, STATES_OPTION } from './mmpp.js';
import { judgeNoise } from './noise.js';
import { statesOf, toSeries, yearlyTotals } from './series.js';

/** The ways to turn yearly counts into levels of activeness. */
export const trendModels = {
  async mmpp(series: number[][], run: Run, { states, exposure }: TrendShape = {}): Promise<Trend[]> {
    const fits = await fitMmpp(series, { states, exposure, signal: run.signal });
    const unsettled = fits.filter(({ converged }) => !converged).length;
    if (unsettled > 0) run.notify('trends-not-converged', { count: unsettled, topics: fits.length });
    return fits;
  },
  binning: async (series: number[][], _run: Run, shape?: TrendShape): Promise<Trend[]> =>
    series.map((counts) => binCounts(counts, shape)),
};

/** A way to turn yearly counts into levels of activeness. */
export type TrendModel = keyof typeof trendModels;

/** The options of `fitTrends`. */
export interface TrendOptions extends RunOptions {
  /** `'mmpp'`, a three-state Poisson hidden Markov model (the default), or `'binning'`, three bins of equal width. */
  method?: TrendModel;
  /** The same as `method`, by the name that it has in `rankPatents` and in `about.settings`. */
  trend?: TrendModel;
  /** The number of levels, from 2 to 10. Default: 3, as in the paper. */
  states?: number;
  /** Whether levels follow a topic's share of all topics' counts in the year. Default: they follow its count, as in the paper. */
  exposure?: boolean;
}

export const TREND_MODEL = oneOf('trend model', trendModels);

export const TREND_OPTIONS: Schema<TrendOptions> = {
  method: TREND_MODEL,
  trend: withFlag(TREND_MODEL, '--trend <name>', 'how counts become levels: mmpp (the default) or binning'),
  states: withFlag(STATES_OPTION, '--states <n>', 'the number of levels (default: 3)'),
  exposure: withFlag(boolean, '--exposure', "levels follow a topic's share of the year, and not its count"),
  ...RUN_OPTIONS,
};

export function noticeThinEnd({ name, years }: Pick<DomainTopics, 'name' | 'years'>, run: Run): void {
  if (years?.thinEnd) run.notify('thin-last-year', { domain: name, cause: years.thinEnd });
}

/**
 * Each topic's activeness in each year: `domain`, `topic`, `label`, `year`, `count`, `level` (1 inactive, 2 active,
 * 3 bursty) and the `rate`, the count that the level expects. These are the paper's levels, which
 * follow counts. Takes any table of `topic`, `year` and `count`; or a model, which adds the topic's `course`.
 */
export async function fitTrends(counts: TopicModel | TableLike, options: TrendOptions = {}): Promise<Result> {
  const run = startCall('fitTrends', TREND_OPTIONS, options, settingsOf(counts));
  const { trend, method = trend ?? 'mmpp', states, exposure } = run;
  if (trend && trend !== method) throw new InputError('`method` and `trend` are one setting. Give only one of them.');
  const model = counts instanceof TopicModel ? counts : null;
  if (!exposure) model?.domains.forEach((topics) => noticeThinEnd(topics, run));
  const rows: Row[] = [];
  for (const { domain, topics, firstYear, values } of toSeries(model?.counts() ?? (counts as TableLike), 'count', 0)) {
    const fitted = model?.topicsOf(domain as string);
    const courses = fitted && (await coursesOf(fitted, run));
    const volumes = exposure ? yearlyTotals(values) : undefined;
    (await trendModels[method](values, run, { states, exposure: volumes })).forEach(({ levels, rates }, at) => {
      const key = {
        domain,
        topic: topics[at],
        label: fitted ? labelOf(fitted, at) : null,
        course: courses?.[at].course,
      };
      rows.push(
        ...levels.map((level, year) => ({
          ...key,
          year: firstYear + year,
          count: values[at][year],
          level,
          rate: rates[level - 1] * (volumes?.[year] ?? 1),
        })),
      );
    });
  }
  const settings = {
    ...settingsOf(counts),
    trend: method,
    ...(states && { states }),
    ...(exposure && { exposure }),
    backend: (await loadTensors()).getBackend(),
  };
  return toResult(
    toColumns(rows, ['domain', 'topic', 'label', 'year', 'count', 'level', 'rate', ...(model ? ['course'] : [])]),
    settings,
    run,
  );
}

/**
 * The paper's noise filter, a row for each topic: `domain`, `topic`, `verdict` (`kept`, `trendless` or `jittering`),
 * `inactiveYears`, `burstyYears` and `jitters`. Takes any table of `topic`, `year` and `level`.
 */
export function filterTopics(trends: TableLike): Result;
export function filterTopics(trends: TableLike, options?: unknown): Result {
  refuseOptions('filterTopics', options, settingsOf(trends));
  const rows = toSeries(trends, 'level').flatMap(({ domain, topics, values }) =>
    topics.map((topic, at) => ({ domain, topic, ...judgeNoise(values[at], statesOf(trends)) })),
  );
  return toResult(
    toColumns(rows, ['domain', 'topic', 'verdict', 'inactiveYears', 'burstyYears', 'jitters']),
    settingsOf(trends),
  );
}
