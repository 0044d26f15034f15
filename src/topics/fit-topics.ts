import { collect, mapAhead } from '../compute/tasks.js';
import { loadTensors } from '../compute/tensors.js';
import type { Patents } from '../corpus/patent.js';
import { InputError } from '../run/errors.js';
import { startRun } from '../run/run.js';
import type { Corpus } from '../words/corpus.js';
import { encodePatents } from '../words/encode-patents.js';
import type { WordOptions } from '../words/options.js';
import { fitDomain, planModel, type DomainTopics } from './fit-domain.js';
import { TopicModel } from './model.js';
import { settleTopicOptions, type TopicOptions } from './settings.js';

export interface FitTopicsOptions extends WordOptions, TopicOptions {}

/** Enough to keep the threads busy during a merge, and few enough to fit in memory. */
const DOMAINS_AT_ONCE = 3;

/**
 * Fits LDA to each domain's words, and finds each topic's signatures and their yearly counts.
 *
 * @example
 * const model = await fitTopics(patents, { seed: 1 });
 * model.summary();
 */
export async function fitTopics(patents: Patents | Corpus, options: FitTopicsOptions = {}): Promise<TopicModel> {
  const run = startRun(options);
  const settings = settleTopicOptions({ ...options, ...run });
  const corpus = await encodePatents(patents, { ...options, ...run });
  const obstacles: string[] = [];
  const fit = async (name: string): Promise<DomainTopics[]> => {
    const domain = corpus.domain(name);
    const plan = planModel(domain, settings);
    if (typeof plan !== 'string') return [await fitDomain(domain, plan, settings, run)];
    obstacles.push(corpus.domainNames.length > 1 ? `in domain "${name}", ${plan}` : plan);
    return [];
  };
  const domains = (await collect(mapAhead(corpus.domainNames, run.cluster?.capacity ?? DOMAINS_AT_ONCE, fit))).flat();
  const causes = obstacles.slice(0, 5).join('; ') + (obstacles.length > 5 ? `; and ${obstacles.length - 5} more` : '');
  if (domains.length === 0)
    throw new InputError(`Cannot fit topics to ${corpus.name}: ${causes || 'there are no patents'}.`);
  if (obstacles.length > 0) run.onNotice(`Some domains have no topics: ${causes}.`);

  const topics = domains.length === 1 ? domains[0].topicCount : settings.topics;
  const { stopWords } = options;
  const backend = (await loadTensors()).getBackend();
  return new TopicModel(domains, {
    settings: { data: corpus.name, ...settings, topics, ...(stopWords && { stopWords }), backend },
    notices: run.notices,
    noticeData: run.noticeData,
  });
}
