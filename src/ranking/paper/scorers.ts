import { loadTensors } from '../../compute/tensors.js';
import { boolean } from '../../options/kinds.js';
import type { Schema } from '../../options/schema.js';
import type { Run } from '../../run/run.js';
import type { Domain } from '../../words/corpus.js';
import { labelOf } from '../../topics/model.js';
import { noticeFitted } from '../../topics/notice-fitted.js';
import type { YearlyCounts } from '../../topics/yearly-counts.js';
import { noticeThinEnd, TREND_MODEL, type TrendModel } from '../../trends/fit-trends.js';
import { judgeNoise } from '../../trends/noise.js';
import { REASONS, shareScore, sumTopics } from './sums.js';
import { MODEL_OPTIONS, topicalDomain, type ModelOptions } from './topics.js';
import type { ScorerEntry, Scores } from '../scorer.js';
import { scoreLevels, settleWindow, WINDOW_OPTIONS, type WindowName, type WindowOptions } from './windows.js';

/** The three choices that set the paper's configurations apart. */
export interface PaperConfiguration {
  /** How yearly counts become levels. Overrides the method's own choice, as do `filter` and `window`. */
  trend: TrendModel;
  /** Whether trendless and jittering topics are left out. */
  filter: boolean;
  window: WindowName;
}

/** The options of Hu et al.'s scorer: its topics, trend, filter and window. */
export interface PaperOptions extends ModelOptions, WindowOptions, Partial<PaperConfiguration> {}

export const PAPER_OPTIONS: Schema<PaperOptions> = {
  ...MODEL_OPTIONS,
  ...WINDOW_OPTIONS,
  trend: TREND_MODEL,
  filter: boolean,
};

/** The paper's Table 2. */
export const PAPER_CONFIGURATIONS = {
  BR: { trend: 'binning', filter: false, window: 'rectangular' },
  MR: { trend: 'mmpp', filter: false, window: 'rectangular' },
  MRTF: { trend: 'mmpp', filter: true, window: 'rectangular' },
  MGTF: { trend: 'mmpp', filter: true, window: 'gaussian' },
} satisfies Record<string, PaperConfiguration>;

/** A model or the paper's preset asks for the paper's full method. */
export function impliedMethod({ model, preset }: PaperOptions): 'MGTF' | undefined {
  return model || preset ? 'MGTF' : undefined;
}

/** A configuration with the options that override it. */
export function settleConfiguration(
  named: PaperConfiguration,
  options: PaperOptions,
): PaperConfiguration & Required<WindowOptions> {
  const { trend = named.trend, filter = named.filter, window = named.window, sigma } = options;
  return { trend, filter, ...settleWindow({ window, sigma }) };
}

function withoutScores({ name, patents }: Domain, reason: string, settings: Scores['settings'], run: Run): Scores {
  run.notify('domain-without-scores', { domain: name, cause: reason });
  const none = (): Float64Array => new Float64Array(patents.length).fill(NaN);
  return {
    score: none(),
    novelty: none(),
    influence: none(),
    explain: () => ({ reason: patents.map(() => reason) }),
    settings,
  };
}

function reasonOfYear(year: number, yearCount: number): string | null {
  if (year < 0 || year >= yearCount) return REASONS.outside;
  return year === 0 ? REASONS.firstYear : year === yearCount - 1 ? REASONS.lastYear : null;
}

async function scoreByTopics(domain: Domain, named: PaperConfiguration, options: PaperOptions & Run): Promise<Scores> {
  const tf = await loadTensors();
  const own = { ...settleConfiguration(named, options), backend: tf.getBackend() };
  const { trend, filter } = own;
  const topical = await topicalDomain(domain, options);
  if (typeof topical === 'string') return withoutScores(domain, topical, own, options);

  const { topics, dominant } = topical;
  const { firstYear } = topics.years as YearlyCounts;
  const levels = (await topical.trends(trend, options)).map((fitted) => fitted.levels);
  const yearCount = levels[0].length;
  const verdicts = levels.map((ofTopic) => (filter ? judgeNoise(ofTopic).verdict : 'kept'));
  noticeThinEnd(topics, options);
  if (yearCount < 3) options.notify('too-few-years', { domain: domain.name });
  else if (!verdicts.includes('kept')) options.notify('all-topics-filtered', { domain: domain.name });

  const years = domain.patents.map(({ year }) => (year as number) - firstYear);
  const unscored = years.map((year, at) => (dominant[at] ? reasonOfYear(year, yearCount) : REASONS.noWords));
  const kept = dominant.map((ofPatent) => ofPatent?.filter((topic) => verdicts[topic] === 'kept') ?? []);
  const cells = kept.map((ofPatent, at) =>
    unscored[at] ? null : ofPatent.map((topic) => topic * yearCount + years[at]),
  );
  const topicScores = scoreLevels(tf, levels, own);
  return {
    ...sumTopics(tf, topicScores, cells),
    settings: { ...topical.settings, ...own },
    explain() {
      const names = verdicts.map(
        (verdict, topic) => `${topic + 1}: ${labelOf(topics, topic)}${verdict === 'kept' ? '' : ` (${verdict})`}`,
      );
      const emptySum = (at: number): string => (dominant[at]?.length ? REASONS.allFiltered : REASONS.noDominant);
      return {
        topics: kept.map((ofPatent) => ofPatent.map((topic) => names[topic])),
        scoreShares: cells.map((ofPatent) => shareScore(topicScores, ofPatent ?? [])),
        filteredTopics: dominant.map(
          (ofPatent) => ofPatent?.filter((topic) => verdicts[topic] !== 'kept').map((topic) => names[topic]) ?? [],
        ),
        reason: unscored.map((reason, at) => reason ?? (kept[at].length > 0 ? null : emptySum(at))),
      };
    },
  };
}

/** BR, MR, MRTF and MGTF: four named settings of one pipeline. */
export const paperScorers = Object.fromEntries(
  Object.entries(PAPER_CONFIGURATIONS).map(([name, named]): [string, ScorerEntry<PaperOptions>] => [
    name,
    {
      score: (domain, options) => scoreByTopics(domain, named, options),
      options: PAPER_OPTIONS,
      check(options) {
        settleConfiguration(named, options);
        noticeFitted(options);
      },
    },
  ]),
) as Record<keyof typeof PAPER_CONFIGURATIONS, ScorerEntry<PaperOptions>>;
