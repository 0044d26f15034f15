import { collect, mapAhead } from '../compute/tasks.js';
import { loadTensors } from '../compute/tensors.js';
import type { Patents } from '../corpus/patent.js';
import { refuseUnknownDomains } from '../options/by-domain.js';
import { startCall } from '../options/check-options.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { aboutOf } from '../tables/result.js';
import { listObstacles } from '../wording/obstacles.js';
import type { Corpus, Domain } from '../words/corpus.js';
import { encodePatents } from '../words/encode-patents.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';
import { UnreadText } from '../words/unread-text.js';
import { fitDomain, planModel, type DomainTopics } from './fit-domain.js';
import { TopicModel } from './model.js';
import { settleTopicOptions, TOPIC_OPTIONS, type TopicOptions } from './settings.js';
import { withNames } from './topic-names.js';
import { dividePatents } from './yearly-patents.js';

/** The options of `fitTopics`. */
export interface FitTopicsOptions extends WordOptions, TopicOptions {}

export const FIT_TOPICS_OPTIONS: Schema<FitTopicsOptions> = { ...TOPIC_OPTIONS, ...WORD_OPTIONS };

/** Enough to keep the threads busy during a merge, and few enough to fit in memory. */
const DOMAINS_AT_ONCE = 3;

/** Tells of the domains whose outcome is the cause why they have no topics, and names them. That all are is an error. */
export function settleObstacles({ name, domainNames }: Corpus, outcomes: unknown[], run: Run): string[] {
  const obstacles = outcomes.flatMap((cause, at) =>
    typeof cause === 'string' ? { domain: domainNames[at], cause } : [],
  );
  if (obstacles.length === outcomes.length) {
    const causes = outcomes.length > 1 ? listObstacles(obstacles) : (obstacles[0]?.cause ?? 'there are no patents');
    throw new InputError(`Cannot fit topics to ${name}: ${causes}.`);
  }
  if (obstacles.length > 0) run.notify('domains-without-topics', { obstacles });
  return obstacles.map(({ domain }) => domain);
}

/**
 * Fits LDA to each domain's words, and finds each topic's signatures and their yearly counts.
 *
 * @example
 * const model = await fitTopics(patents, { seed: 1 });
 * model.summary();
 */
export function fitTopics(patents: Patents, options?: FitTopicsOptions): Promise<TopicModel>;
/** @internal */
export function fitTopics(patents: Corpus, options?: FitTopicsOptions): Promise<TopicModel>;
export async function fitTopics(patents: Patents | Corpus, options: FitTopicsOptions = {}): Promise<TopicModel> {
  return (await fitAndAssign(patents, options)).model;
}

/** The model and, for each patent in the order of the input, the row in its summary of the patent's main topic. */
export async function fitAndAssign(
  patents: Patents | Corpus,
  options: FitTopicsOptions,
): Promise<{ model: TopicModel; mainTopics: (number | null)[] }> {
  const call = startCall('fitTopics', FIT_TOPICS_OPTIONS, options);
  const settings = settleTopicOptions(call);
  const corpus = await encodePatents(patents, call);
  const names = corpus.domainNames;
  refuseUnknownDomains('topics', call.topics, names);
  const unread = new UnreadText();
  const assigned = new Map<string, { rows: Domain['rows']; mainTopics: number[] }>();
  const fit = async (name: string): Promise<DomainTopics | string> => {
    const domain = corpus.domain(name);
    const plan = planModel(domain, settings);
    if (typeof plan === 'string') return plan;
    unread.add(domain);
    const fitted = await fitDomain(domain, plan, settings, call);
    const { mainTopics, years } = await dividePatents(fitted, domain, settings.alpha, call);
    assigned.set(name, { rows: domain.rows, mainTopics });
    return withNames({ ...fitted, years }, domain, mainTopics, call);
  };
  const fits = await collect(mapAhead(names, call.cluster?.capacity ?? DOMAINS_AT_ONCE, fit));
  unread.notice(call);
  const domains = fits.filter((fitted) => typeof fitted !== 'string');
  const leftOut = settleObstacles(corpus, fits, call);

  const topics = domains.length === 1 ? domains[0].topicCount : settings.topics;
  const backend = (await loadTensors()).getBackend();
  const about = aboutOf({ data: corpus.name, ...settings, topics, ...corpus.settings, backend }, call);
  const mainTopics = corpus.patents.map((): number | null => null);
  let firstRow = 0;
  for (const { name, topicCount } of domains) {
    const { rows, mainTopics: own } = assigned.get(name)!;
    own.forEach((topic, at) => (mainTopics[rows[at]] = topic < 0 ? null : firstRow + topic));
    firstRow += topicCount;
  }
  return { model: new TopicModel(domains, about, leftOut), mainTopics };
}
