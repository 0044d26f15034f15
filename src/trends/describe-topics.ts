import { startCall } from '../options/check-options.js';
import type { Run } from '../run/run.js';
import { settingsOf, toColumns, toResult, type Columns, type Result } from '../tables/result.js';
import { checkModel, type TopicModel } from '../topics/model.js';
import { coursesOf } from './find-courses.js';
import { fitTrends, TREND_OPTIONS, type TrendOptions } from './fit-trends.js';
import { judgeNoise } from './noise.js';
import { statesOf, toSeries } from './series.js';

const BARS = '▁▂▃▄▅▆▇█';

async function courseColumns(model: TopicModel, run: Run): Promise<Columns> {
  const rows: Record<string, unknown>[] = [];
  for (const topics of model.domains) {
    const courses = await coursesOf(topics, run);
    topics.sizes.forEach((_, topic) => {
      const { course = 'unknown', rates = [] } = courses?.[topic] ?? {};
      rows.push({ course, firstYear: topics.years?.firstYear, firstShare: rates[0], lastShare: rates.at(-1) });
    });
  }
  return toColumns(rows, ['course', 'firstYear', 'firstShare', 'lastShare']);
}

function levelColumns(model: TopicModel, trends: Result): Columns {
  const states = statesOf(trends);
  const series = new Map(toSeries(trends, 'level').map(({ domain, values }) => [domain, values]));
  const all = model.domains.flatMap(({ name, sizes }) => sizes.map((_, topic) => series.get(name)?.[topic]));
  const barOf = (level: number): string => BARS[Math.floor(((level - 1) * (BARS.length - 1)) / (states - 1))];
  return {
    verdict: all.map((levels) => (levels ? judgeNoise(levels, states).verdict : null)),
    levels: all.map((levels) => levels?.map(barOf).join('') ?? null),
  };
}

/**
 * A row for each topic: `model.summary()`, its `course`, and its modelled share in the `firstYear` and in the last
 * (`firstShare`, `lastShare`). Without years, it is the summary alone. An option of `fitTrends`, such as
 * `{ trend: 'mmpp' }`, adds the paper's `levels` as bars such as `▁▁▄██`, and its noise filter's `verdict`.
 */
export async function describeTopics(model: TopicModel, options: TrendOptions = {}): Promise<Result> {
  const call = startCall('describeTopics', TREND_OPTIONS, options, settingsOf(checkModel(model)));
  const summary = model.summary();
  if (model.domains.every(({ years }) => years === null)) return summary;
  const wantsLevels = [call.trend, call.method, call.states, call.exposure].some((option) => option !== undefined);
  const trends = wantsLevels ? await fitTrends(model, call) : null;
  const { words, bigrams, ...first } = summary.data() as unknown as Columns;
  const columns = { ...first, ...(await courseColumns(model, call)), ...(trends && levelColumns(model, trends)) };
  return toResult({ ...columns, words, bigrams }, settingsOf(trends ?? model), call);
}
