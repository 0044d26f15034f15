/** The measures of one number of topics, as means over the seeds. */
export interface Quality {
  topics: number;
  perplexity: number | null;
  npmi: number | null;
  diversity: number | null;
  stability: number | null;
}

/** Topics are stable if another seed gives this share of their top words again. */
export const LEAST_STABILITY = 0.5;
/** More topics must lower the perplexity by more than this share, which a lucky seed can do too. */
const LEAST_GAIN = 0.05;
/** With fewer, topics copy single patents and each other, which looks stable. */
const INVENTIONS_PER_TOPIC = 10;

/**
 * Among the stable models, the fewest topics whose perplexity is within 5% of the lowest. If none is stable, it is the
 * most stable. A topic needs ten inventions. The rows are in order of `topics`.
 */
export function recommend(all: Quality[], inventions: number): Quality {
  const rows = all.filter(({ topics }, at) => at === 0 || topics * INVENTIONS_PER_TOPIC <= inventions);
  const stabilities = rows.map(({ stability }) => stability ?? 1);
  const needed = Math.min(LEAST_STABILITY, Math.max(...stabilities));
  const stable = rows.filter((_, at) => stabilities[at] >= needed);
  const perplexities = stable.map(({ perplexity }) => perplexity ?? Infinity);
  return stable[perplexities.findIndex((perplexity) => perplexity <= (1 + LEAST_GAIN) * Math.min(...perplexities))];
}
