import { records } from '../../options/kinds.js';
import type { Schema } from '../../options/schema.js';
import type { Run } from '../../run/run.js';
import type { Domain } from '../../words/corpus.js';
import { fitDomain, planModel, type DomainTopics } from '../../topics/fit-domain.js';
import { inferMixtures } from '../../topics/mixtures.js';
import { MODEL_OPTION, type TopicModel } from '../../topics/model.js';
import { settleTopicOptions, TOPIC_OPTIONS, type TopicOptions } from '../../topics/settings.js';
import type { Trend } from '../../trends/binning.js';
import { trendModels, type TrendModel } from '../../trends/fit-trends.js';
import { DOMINANT } from './sums.js';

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

/** A domain's topics as the paper's scorers need them. */
export interface TopicalDomain {
  topics: DomainTopics;
  /** For each patent, its topics above 10%, largest first; null if it has none of the model's words. */
  dominant: (number[] | null)[];
  trends(method: TrendModel, run: Run): Promise<Trend[]>;
  settings: Record<string, unknown>;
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

function dominantTopics(mixture: Float32Array | null): number[] | null {
  if (!mixture) return null;
  const topics: number[] = [];
  for (let topic = 0; topic < mixture.length; topic++) if (mixture[topic] > DOMINANT) topics.push(topic);
  return topics.sort((a, b) => mixture[b] - mixture[a]);
}

async function applyTopics(
  domain: Domain,
  topics: DomainTopics,
  settings: Record<string, unknown>,
  run: Run,
): Promise<TopicalDomain | string> {
  const { years, topicCount } = topics;
  if (!years) return 'the model was fitted on patents without years';
  const dominant: (number[] | null)[][] = [];
  for await (const mixtures of inferMixtures(domain.documents, topics, settings.alpha as number, run)) {
    dominant.push(mixtures.map(dominantTopics));
  }
  const trends = new Map<TrendModel, Promise<Trend[]>>();
  return {
    topics,
    dominant: dominant.flat(),
    trends: (method, caller) => cached(trends, method, () => trendModels[method](years.counts, caller)),
    settings: { ...settings, topics: topicCount, converged: topics.converged },
  };
}

/** The domain's topics, from the model or from a fit that is made once for these settings; or why it has none. */
export function topicalDomain(domain: Domain, options: ModelOptions & Run): Promise<TopicalDomain | string> {
  const known = cached(fits, domain, () => new Map());
  const { model } = options;
  if (model) {
    const { data, ...settings } = model.about.settings;
    const topics = model.topicsOf(domain.name);
    if (!topics) return Promise.resolve(`the model has no topics for domain "${domain.name}"`);
    return cached(known, model, () => applyTopics(domain, topics, { ...settings, modelData: data }, options));
  }
  const settings = settleTopicOptions(options);
  return cached(known, JSON.stringify(settings), async () => {
    const plan = planModel(domain, settings);
    if (typeof plan === 'string') return plan;
    return applyTopics(domain, await fitDomain(domain, plan, settings, options), { ...settings }, options);
  });
}
