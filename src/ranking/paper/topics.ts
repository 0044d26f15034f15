import { sum } from '../../compute/sums.js';
import { records } from '../../options/kinds.js';
import type { Schema } from '../../options/schema.js';
import type { Run } from '../../run/run.js';
import type { Domain } from '../../words/corpus.js';
import { withNames } from '../../topics/topic-names.js';
import { fitDomain, planModel, type DomainTopics } from '../../topics/fit-domain.js';
import { inferMixtures, mainTopicOf } from '../../topics/mixtures.js';
import { labelOf, MODEL_OPTION, type TopicModel } from '../../topics/model.js';
import { settleTopicOptions, TOPIC_OPTIONS, type TopicOptions } from '../../topics/settings.js';
import { sharesOf } from '../../trends/binning.js';
import { trendModels, type TrendModel } from '../../trends/fit-trends.js';
import { yearlyTotals } from '../../trends/series.js';
import { dominantOf, type DomainMixes, type Mix } from './mixes.js';
import { otherTopics } from './other-topics.js';
import { repairsOf, type RepairOptions, type Repairs } from './repairs.js';

/** The topic model to score with, or how to fit one. */
export interface ModelOptions extends TopicOptions {
  /** Topics and trends that were fitted before, on these patents or others. Default: they are fitted now. */
  model?: TopicModel;
}

export const MODEL_OPTIONS: Schema<ModelOptions> = {
  ...TOPIC_OPTIONS,
  model: MODEL_OPTION,
  ...records('converged', 'modelData'),
};

type SourceCall = ModelOptions & RepairOptions & Run;

/** How yearly counts become activeness. Only 0 `states` need no `trend`. */
type Shape = { trend?: TrendModel } & Partial<Pick<Repairs, 'exposure' | 'states'>>;

/** A domain's topics as the paper's scorers need them. */
export interface TopicalDomain extends DomainMixes {
  /** Each topic's activeness in each year. */
  levels(shape: Shape, run: Run): Promise<number[][]>;
}

/** An ablation asks for each fit many times. Its entries go when their domain does. */
const fits = new WeakMap<Domain, Map<unknown, Promise<TopicalDomain | string>>>();

function cached<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  if (!known.get(key)) known.set(key, make());
  return known.get(key) as Value;
}

async function findLevels(counts: number[][], { trend, exposure, states }: Shape, run: Run): Promise<number[][]> {
  const volumes = exposure ? yearlyTotals(counts) : undefined;
  if (trend) return (await trendModels[trend](counts, run, { states, exposure: volumes })).map(({ levels }) => levels);
  return counts.map((own) => {
    const years = volumes ?? own.map(() => 1);
    const usual = sum(own) / sum(years);
    return sharesOf(own, years).map((share) => (usual > 0 ? share / usual : 1));
  });
}

async function withLevels(found: Promise<DomainMixes | string>): Promise<TopicalDomain | string> {
  const mixes = await found;
  if (typeof mixes === 'string') return mixes;
  const known = new Map<string, Promise<number[][]>>();
  const levels: TopicalDomain['levels'] = (shape, run) =>
    cached(known, `${shape.trend} ${shape.exposure} ${shape.states}`, () => findLevels(mixes.years.counts, shape, run));
  return { ...mixes, levels };
}

async function applyTopics(
  domain: Domain,
  topics: DomainTopics,
  settings: Record<string, unknown>,
  run: SourceCall,
): Promise<DomainMixes | string> {
  const { years, topicCount } = topics;
  if (!years) return 'the model was fitted on patents without years';
  const dominant: (Mix | null)[][] = [];
  const mainTopics: number[][] = [];
  for await (const mixtures of inferMixtures(domain.documents, topics, settings.alpha as number, run)) {
    dominant.push(mixtures.map((mixture) => mixture && dominantOf(mixture)));
    mainTopics.push(mixtures.map(mainTopicOf));
  }
  const named = run.model ? topics : await withNames(topics, domain, mainTopics.flat(), run);
  return {
    years,
    dominant: dominant.flat(),
    labelOf: (topic) => `${topic + 1}: ${labelOf(named, topic)}`,
    settings: { ...settings, topics: topicCount, converged: topics.converged },
  };
}

async function fromLda(domain: Domain, options: SourceCall): Promise<DomainMixes | string> {
  const { model } = options;
  if (model) {
    const { data, ...settings } = model.about.settings;
    const topics = model.topicsOf(domain.name);
    if (!topics) return `the model has no topics for domain "${domain.name}"`;
    return applyTopics(domain, topics, { ...settings, modelData: data }, options);
  }
  const settings = settleTopicOptions(options);
  const plan = planModel(domain, settings);
  if (typeof plan === 'string') return plan;
  const topics = await fitDomain(domain, plan, settings, options);
  return applyTopics(domain, topics, { ...settings }, options);
}

/** The domain's topics, which are found once for these settings; or why it has none. */
export function topicalDomain(domain: Domain, options: SourceCall): Promise<TopicalDomain | string> {
  const { topicsFrom = 'lda' } = repairsOf(options);
  const given = { lda: options.model, table: options.ownTopics }[topicsFrom as string];
  return cached(
    cached(fits, domain, () => new Map()),
    given ?? JSON.stringify([topicsFrom, settleTopicOptions(options)]),
    () => withLevels({ lda: fromLda, ...otherTopics }[topicsFrom](domain, options)),
  );
}
