import { loadTensors } from '../../compute/tensors.js';
import { choose } from '../../run/errors.js';
import type { Run } from '../../run/run.js';
import type { Domain } from '../../words/corpus.js';
import { labelOf } from '../../topics/model.js';
import type { YearlyCounts } from '../../topics/yearly-counts.js';
import { noticeThinEnd, trendModels, type TrendModel } from '../../trends/fit-trends.js';
import { judgeNoise } from '../../trends/noise.js';
import { REASONS, shareScore, sumTopics } from './sums.js';
import { topicalDomain, type ModelOptions } from './topics.js';
import type { Scorer, Scores } from '../scorer.js';
import { scoreLevels, settleWindow, type WindowName, type WindowOptions } from './windows.js';

/** The three choices that set the paper's configurations apart. */
export interface PaperConfiguration {
  /** How yearly counts become levels. Overrides the method's own choice, as do `filter` and `window`. */
  trend: TrendModel;
  /** Whether trendless and jittering topics are left out. */
  filter: boolean;
  window: WindowName;
}

export interface PaperOptions extends ModelOptions, WindowOptions, Partial<PaperConfiguration> {}

/** The paper's Table 2. */
export const PAPER_CONFIGURATIONS = {
  BR: { trend: 'binning', filter: false, window: 'rectangular' },
  MR: { trend: 'mmpp', filter: false, window: 'rectangular' },
  MRTF: { trend: 'mmpp', filter: true, window: 'rectangular' },
  MGTF: { trend: 'mmpp', filter: true, window: 'gaussian' },
} satisfies Record<string, PaperConfiguration>;

function withoutScores({ name, patents }: Domain, reason: string, settings: Scores['settings'], run: Run): Scores {
  run.onNotice(`Domain "${name}" has no scores: ${reason}.`);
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
  const trend = choose('trend model', options.trend ?? named.trend, trendModels);
  const filter = options.filter ?? named.filter;
  const window = settleWindow({ window: options.window ?? named.window, sigma: options.sigma });
  const tf = await loadTensors();
  const own = { trend, filter, ...window, backend: tf.getBackend() };
  const topical = await topicalDomain(domain, options);
  if (typeof topical === 'string') return withoutScores(domain, topical, own, options);

  const { topics, dominant } = topical;
  const { firstYear } = topics.years as YearlyCounts;
  const levels = (await topical.trends(trend, options)).map((fitted) => fitted.levels);
  const yearCount = levels[0].length;
  const verdicts = levels.map((ofTopic) => (filter ? judgeNoise(ofTopic).verdict : 'kept'));
  noticeThinEnd(topics, options);
  if (yearCount < 3) {
    options.onNotice(
      `Domain "${domain.name}" spans under three years, and the paper's method scores neither the first nor the last.`,
    );
  } else if (!verdicts.includes('kept')) {
    options.onNotice(`Every topic of domain "${domain.name}" was filtered as noise, so all its scores are 0.`);
  }

  const years = domain.patents.map(({ year }) => (year as number) - firstYear);
  const unscored = years.map((year, at) => (dominant[at] ? reasonOfYear(year, yearCount) : REASONS.noWords));
  const kept = dominant.map((ofPatent) => ofPatent?.filter((topic) => verdicts[topic] === 'kept') ?? []);
  const cells = kept.map((ofPatent, at) =>
    unscored[at] ? null : ofPatent.map((topic) => topic * yearCount + years[at]),
  );
  const topicScores = scoreLevels(tf, levels, window);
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
  Object.entries(PAPER_CONFIGURATIONS).map(([name, named]): [string, Scorer<PaperOptions>] => [
    name,
    (domain, options) => scoreByTopics(domain, named, options),
  ]),
) as Record<keyof typeof PAPER_CONFIGURATIONS, Scorer<PaperOptions>>;
