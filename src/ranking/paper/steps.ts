import { percentilesWithin } from '../../compute/ranks.js';
import { loadTensors } from '../../compute/tensors.js';
import { checkOptions } from '../../options/check-options.js';
import { boolean, checkedLater, records } from '../../options/kinds.js';
import type { Schema } from '../../options/schema.js';
import { InputError } from '../../run/errors.js';
import { groupBy } from '../../collections/group-by.js';
import { settingsOf, toColumns, toResult, type Result } from '../../tables/result.js';
import { rowsWith, type Row, type TableLike } from '../../tables/table-like.js';
import { filterTopics } from '../../trends/fit-trends.js';
import { toSeries } from '../../trends/series.js';
import { DOMINANT } from './mixes.js';
import { sumTopics } from './sums.js';
import { scoreLevels, settleWindow, WINDOW_OPTIONS, type WindowOptions } from './windows.js';

const keyOf = (...values: unknown[]): string => JSON.stringify(values);
const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** Rows that name no domain are of the only one that they are used with. */
function inDomainOf(others: readonly { domain?: unknown }[], rows: readonly Row[], what: string): readonly Row[] {
  const domains = new Set(others.map(({ domain }) => domain ?? null));
  const named = new Set(rows.map(({ domain }) => domain ?? null));
  if (rows.length === 0 || domains.size === 0 || [...named].some((domain) => domains.has(domain))) return rows;
  if (domains.size === 1 && named.size === 1 && (domains.has(null) || named.has(null))) {
    return rows.map((row) => ({ ...row, domain: others[0].domain }));
  }
  throw new InputError(`${what} has no row of the domains to be scored. Give both tables the same "domain" column.`);
}

/** The options of `scoreTopics`. */
export interface ScoreTopicsOptions extends WindowOptions {
  /** Only topics whose `verdict` here is `kept` count; see `filterTopics`. Default: all topics count. */
  verdicts?: TableLike;
  /** Without `verdicts`, true applies the paper's noise filter to the levels. Default: whether there are verdicts. */
  filter?: boolean;
}

const SCORE_TOPICS_OPTIONS: Schema<ScoreTopicsOptions> = {
  ...WINDOW_OPTIONS,
  verdicts: checkedLater,
  filter: boolean,
  ...records('backend'),
};

/**
 * Equations 3 to 7: the `novelty` and `influence` of each `topic` in each `year`, from any table of `topic`, `year` and
 * `level`. Novelty is null in the first year and influence in the last. A filtered topic has 0 for both.
 */
export async function scoreTopics(trends: TableLike, given: ScoreTopicsOptions = {}): Promise<Result> {
  const options = checkOptions('scoreTopics', SCORE_TOPICS_OPTIONS, given, settingsOf(trends));
  const { filter = options.verdicts !== undefined } = options;
  if (options.verdicts && !filter)
    throw new InputError('With `filter: false`, all topics count. Leave out either that or `verdicts`.');
  const tf = await loadTensors();
  const window = settleWindow(options);
  const series = toSeries(trends, 'level');
  const what = 'The table of verdicts';
  const judged = options.verdicts ?? (filter ? filterTopics(trends) : []);
  const verdicts = inDomainOf(series, rowsWith<Row>(judged, what, ['topic', 'verdict']), what);
  const noisy = new Set(
    verdicts.filter(({ verdict }) => verdict !== 'kept').map(({ domain, topic }) => keyOf(domain, topic)),
  );
  const rows = series.flatMap(({ domain, topics, firstYear, values }) => {
    const { novelty, influence } = scoreLevels(tf, values, window);
    return topics.flatMap((topic, at) => {
      const counted = noisy.has(keyOf(domain, topic)) ? 0 : 1;
      return values[at].map((_, year, { length }) => ({
        domain,
        topic,
        year: firstYear + year,
        novelty: orNull(counted * novelty[at * length + year]),
        influence: orNull(counted * influence[at * length + year]),
      }));
    });
  });
  const settings = {
    ...settingsOf(trends),
    ...window,
    filter,
    backend: tf.getBackend(),
  };
  return toResult(toColumns(rows, ['domain', 'topic', 'year', 'novelty', 'influence']), settings);
}

/**
 * The paper's last step: each patent's `novelty` and `influence` are sums over its topics above 10%, and its `score` is
 * their product. `mixtures` is as `inferTopics` gives it, and `topicScores` as `scoreTopics` does.
 */
export async function scorePatents(mixtures: TableLike, options: { topicScores: TableLike }): Promise<Result> {
  const settings = { ...settingsOf(options?.topicScores ?? []), ...settingsOf(mixtures) };
  const { topicScores } = checkOptions('scorePatents', { topicScores: checkedLater }, options, settings);
  const tf = await loadTensors();
  const shares = rowsWith<Row>(mixtures, 'The table of mixtures', ['id', 'year', 'topic', 'share']);
  const what = 'The table of topic scores';
  const given = rowsWith<Row>(topicScores, what, ['topic', 'year', 'novelty', 'influence']);
  const scored = inDomainOf(shares, given, what);
  const cellOf = new Map(scored.map(({ domain, topic, year }, cell) => [keyOf(domain, topic, year), cell]));
  const whole = scored.filter(({ novelty, influence }) => novelty != null && influence != null);
  const scoredYears = new Set(whole.map(({ domain, year }) => keyOf(domain, year)));
  const [novelty, influence] = ['novelty', 'influence'].map((name) =>
    Float32Array.from(scored, (row) => Number(row[name] ?? NaN)),
  );

  const byPatent = [...groupBy(shares, ({ id, kind }) => keyOf(id, kind)).values()];
  const patents = byPatent.map((own) => own[0]);
  const terms = byPatent.map((own) => {
    const { domain, year, topic } = own[0];
    if (topic == null || !scoredYears.has(keyOf(domain, year))) return null;
    const cells = own
      .filter(({ share }) => Number(share) > DOMINANT)
      .flatMap((row) => cellOf.get(keyOf(domain, row.topic, year)) ?? []);
    return { cells };
  });
  const sums = sumTopics(tf, { novelty, influence }, terms);
  const percentile = percentilesWithin(
    sums.score,
    patents.map(({ domain, year }) => keyOf(domain, year)),
  );
  const values = Object.entries({ score: sums.score, percentile, novelty: sums.novelty, influence: sums.influence });
  return toResult(
    {
      ...toColumns(patents, ['id', 'kind', 'domain', 'year']),
      ...Object.fromEntries(values.map(([name, column]) => [name, Array.from(column, orNull)])),
    },
    settings,
  );
}
