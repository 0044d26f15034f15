import type { Run } from '../run/run.js';
import type { Domain } from '../words/corpus.js';
import type { DomainTopics } from './fit-domain.js';
import { inferMixtures, mainTopicOf } from './mixtures.js';

/** Divides each of a domain's patents among its topics, and gives each one's main topic and each year's sums. */
export async function dividePatents(
  topics: DomainTopics,
  { documents, patents }: Domain,
  alpha: number,
  run: Run,
): Promise<{ mainTopics: number[]; years: DomainTopics['years'] }> {
  const { years } = topics;
  const byYear = years?.counts[0].map(() => new Float64Array(topics.topicCount)) ?? [];
  const mainTopics: number[] = [];
  for await (const mixtures of inferMixtures(documents, topics, alpha, run)) {
    for (const mixture of mixtures) {
      const sums = byYear[(patents[mainTopics.length].year ?? NaN) - (years?.firstYear ?? NaN)];
      if (sums && mixture) for (let topic = 0; topic < sums.length; topic++) sums[topic] += mixture[topic];
      mainTopics.push(mainTopicOf(mixture));
    }
  }
  const yearly = topics.sizes.map((_, topic) => byYear.map((sums) => sums[topic]));
  return { mainTopics, years: years && { ...years, patents: yearly } };
}
