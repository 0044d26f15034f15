import { groupBy } from '../../collections/group-by.js';
import { mean } from '../../compute/sums.js';
import type { DomainTopics } from '../fit-domain.js';
import { isBigram } from '../top-signatures.js';

/** For each topic of a model, its likeliest words. */
export type TopWords = string[][];

const TOP_WORDS = 10;

export const topWordsOf = ({ signatures }: DomainTopics): TopWords =>
  signatures.map((own) => own.flatMap(({ term }) => (isBigram(term) ? [] : term)).slice(0, TOP_WORDS));

/** The share of the lists' words that are distinct (Dieng, Ruiz and Blei, 2020). */
export const diversityOf = (topics: TopWords): number => new Set(topics.flat()).size / topics.flat().length;

/** The share of top words that two models' topics have in common, once they are paired, the most alike first. */
function agreementOf(first: TopWords, second: TopWords): number {
  const listing = groupBy(
    second.flatMap((words, topic) => words.map((word) => ({ word, topic }))),
    ({ word }) => word,
  );
  const pairs = first.flatMap((words, one) => {
    const met = groupBy(
      words.flatMap((word) => listing.get(word) ?? []),
      ({ topic }) => topic,
    );
    return Array.from(met, ([other, { length }]) => ({ one, other, shared: length }));
  });
  const [ones, others] = [new Set<number>(), new Set<number>()];
  let total = 0;
  for (const { one, other, shared } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (ones.has(one) || others.has(other)) continue;
    ones.add(one);
    others.add(other);
    total += shared;
  }
  return total / first.flat().length;
}

/** The mean agreement of every two models; null for one model. */
export const stabilityOf = (models: TopWords[]): number | null =>
  mean(models.flatMap((model, at) => models.slice(0, at).map((other) => agreementOf(other, model))));
