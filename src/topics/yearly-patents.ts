import { collect } from '../compute/tasks.js';
import { sum } from '../compute/sums.js';
import type { Run } from '../run/run.js';
import type { Domain } from '../words/corpus.js';
import type { DomainTopics } from './fit-domain.js';
import { inferMixtures } from './mixtures.js';
import type { TopicSettings } from './settings.js';
import { splitYears } from './yearly-counts.js';

/** Adds how each year's patents divide among the topics. A year is read as one text, which costs far less than its patents. */
export async function withYearlyPatents(
  topics: DomainTopics,
  domain: Domain,
  { alpha, keepStrayYears }: TopicSettings,
  run: Run,
): Promise<DomainTopics> {
  const split = splitYears(domain, { ...run, keepStrayYears });
  if (!split || !topics.years) return topics;
  const yearTexts = { ...domain.documents, starts: Uint32Array.from(split.yearStarts) };
  const mixtures = (await collect(inferMixtures(yearTexts, topics, alpha, run))).flat();
  const volumes = mixtures.map(() => 0);
  for (const { year } of split.dated) volumes[(year as number) - split.firstYear]++;
  const patents = topics.sizes.map((_, topic) =>
    mixtures.map((mixture, year) => (mixture?.[topic] ?? 0) * volumes[year]),
  );
  return { ...topics, years: { ...topics.years, patents } };
}

/** For each topic, the patents' worth of it in each year. Where the model lacks that, its signatures' counts stand in. */
export function yearlyPatentsOf({ years, patentCount }: DomainTopics): number[][] | null {
  if (!years) return null;
  const scale = patentCount / (sum(years.counts.flat()) || 1);
  return years.patents ?? years.counts.map((counts) => counts.map((count) => count * scale));
}
