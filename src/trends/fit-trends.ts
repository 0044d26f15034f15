import { loadTensors } from '../compute/tensors.js';
import { choose } from '../run/errors.js';
import { startRun, type Run, type RunOptions } from '../run/run.js';
import { settingsOf, toColumns, toResult, type Result } from '../tables/result.js';
import type { Row, TableLike } from '../tables/table-like.js';
import type { DomainTopics } from '../topics/fit-domain.js';
import { labelOf, TopicModel } from '../topics/model.js';
import { binCounts, type Trend } from './binning.js';
import { fitMmpp } from './mmpp.js';
import { judgeNoise } from './noise.js';
import { toSeries } from './series.js';

/** The ways to turn yearly counts into levels of activeness. */
export const trendModels = {
  async mmpp(series: number[][], run: Run): Promise<Trend[]> {
    const fits = await fitMmpp(series, run.signal);
    const unsettled = fits.filter(({ converged }) => !converged).length;
    if (unsettled > 0) run.onNotice(`The MMPP fit of ${unsettled} of ${fits.length} topics had not converged.`);
    return fits;
  },
  binning: async (series: number[][]): Promise<Trend[]> => series.map(binCounts),
};

export type TrendModel = keyof typeof trendModels;

export interface TrendOptions extends RunOptions {
  /** `'mmpp'`, a three-state Poisson hidden Markov model (the default), or `'binning'`, three bins of equal width. */
  method?: TrendModel;
}

export function noticeThinEnd({ name, years }: DomainTopics, run: Run): void {
  if (!years?.thinEnd) return;
  run.onNotice(`In domain "${name}", ${years.thinEnd}. A year that is only partly covered reads as a decline.`);
}

/**
 * Each topic's activeness in each year: `domain`, `topic`, `label`, `year`, `count`, `level` (1 inactive, 2 active,
 * 3 bursty) and the level's `rate`. Takes a model, or any table of `topic`, `year` and `count`.
 */
export async function fitTrends(counts: TopicModel | TableLike, options: TrendOptions = {}): Promise<Result> {
  const run = startRun(options);
  const method = choose('trend model', options.method ?? 'mmpp', trendModels);
  const model = counts instanceof TopicModel ? counts : null;
  model?.domains.forEach((topics) => noticeThinEnd(topics, run));
  const rows: Row[] = [];
  for (const { domain, topics, firstYear, values } of toSeries(model?.counts() ?? (counts as TableLike), 'count', 0)) {
    const fitted = model?.topicsOf(domain as string);
    (await trendModels[method](values, run)).forEach(({ levels, rates }, at) => {
      const key = { domain, topic: topics[at], label: fitted ? labelOf(fitted, at) : null };
      rows.push(
        ...levels.map((level, year) => ({
          ...key,
          year: firstYear + year,
          count: values[at][year],
          level,
          rate: rates[level - 1],
        })),
      );
    });
  }
  const settings = { ...settingsOf(counts), trend: method, backend: (await loadTensors()).getBackend() };
  return toResult(toColumns(rows, ['domain', 'topic', 'label', 'year', 'count', 'level', 'rate']), settings, run);
}

/**
 * The paper's noise filter, a row for each topic: `domain`, `topic`, `verdict` (`kept`, `trendless` or `jittering`),
 * `inactiveYears`, `burstyYears` and `jitters`. Takes any table of `topic`, `year` and `level`.
 */
export function filterTopics(trends: TableLike): Result {
  const rows = toSeries(trends, 'level').flatMap(({ domain, topics, values }) =>
    topics.map((topic, at) => ({ domain, topic, ...judgeNoise(values[at]) })),
  );
  return toResult(
    toColumns(rows, ['domain', 'topic', 'verdict', 'inactiveYears', 'burstyYears', 'jitters']),
    settingsOf(trends),
  );
}
