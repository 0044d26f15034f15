import { startCall } from '../options/check-options.js';
import { settingsOf, toResult, type Columns, type Result } from '../tables/result.js';
import { checkModel, type TopicModel } from '../topics/model.js';
import { fitTrends, TREND_OPTIONS, type TrendOptions } from './fit-trends.js';
import { judgeNoise } from './noise.js';
import { toSeries } from './series.js';

const BARS = '▁▄█';

/**
 * A row for each topic, with all that is known of it: `model.summary()`, its `firstYear`, its `levels` from then on
 * as bars such as `▁▁▄██`, and the noise filter's `verdict`. Without years, it is the summary alone.
 */
export async function describeTopics(model: TopicModel, options: TrendOptions = {}): Promise<Result> {
  const call = startCall('describeTopics', TREND_OPTIONS, options, settingsOf(checkModel(model)));
  const summary = model.summary();
  if (model.domains.every(({ years }) => years === null)) return summary;
  const trends = await fitTrends(model, call);
  const series = new Map(toSeries(trends, 'level').map((ofDomain) => [ofDomain.domain, ofDomain]));
  const rows = model.domains.flatMap(({ name, sizes }) =>
    sizes.map((_, topic) => ({
      firstYear: series.get(name)?.firstYear ?? null,
      levels: series.get(name)?.values[topic],
    })),
  );
  const { words, bigrams, ...first } = summary.data() as unknown as Columns;
  const columns = {
    ...first,
    verdict: rows.map(({ levels }) => (levels ? judgeNoise(levels).verdict : null)),
    firstYear: rows.map(({ firstYear }) => firstYear),
    levels: rows.map(({ levels }) => levels?.map((level) => BARS[level - 1]).join('') ?? null),
    words,
    bigrams,
  };
  return toResult(columns, trends.about.settings, trends.about);
}
