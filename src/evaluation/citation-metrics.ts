import { createRandom, deriveSeed, shuffle } from '../compute/random.js';
import { defineTask } from '../run/task.js';
import { orderingOf, type Ordering } from './ordering.js';
import { TopQuarter } from './precision.js';
import { samplesOf } from './resample.js';
import { RankCorrelation } from './spearman.js';

export const CITATION_METRICS = ['spearman', 'precision', 'map', 'spearman-length-controlled'] as const;

/** Patents that are compared with each other. Each array has one entry for each of them. */
export interface CitedStratum {
  citations: Float64Array;
  lengths: Float64Array;
  /** For each method. */
  scores: Float64Array[];
  resamples: number;
  shuffles: number;
  seed: number;
}

/** Both hold draws for each method, and within it for each of `CITATION_METRICS`, end to end. */
export interface StratumDraws {
  resampled: Float64Array;
  /** Entry 0 of each is the exact mean over random rankings. */
  shuffled: Float64Array;
}

export const citationMetricsTask = defineTask(import.meta.url, 'citationMetricsTask', measureCitations);

function measureCitations({ citations, lengths, scores, resamples, shuffles, seed }: CitedStratum): StratumDraws {
  const byCitations = orderingOf(citations);
  const correlation = new RankCorrelation(byCitations, orderingOf(lengths));
  const top = new TopQuarter(byCitations);
  const rankings = scores.map(orderingOf);
  const [resampled, shuffled] = [resamples, shuffles].map(
    (count) => new Float64Array(rankings.length * CITATION_METRICS.length * (count + 1)),
  );
  function measure(ranking: Ordering, draws: Float64Array, method: number, sample: number): void {
    const stride = draws.length / (rankings.length * CITATION_METRICS.length);
    const at = method * CITATION_METRICS.length * stride + sample;
    top.measure(ranking);
    draws[at + stride] = top.precision;
    draws[at + 2 * stride] = top.averagePrecision;
    if (ranking.ends.length === 1) return; // Where all patents tie, both correlations are 0.
    correlation.measure(ranking);
    draws[at] = correlation.spearman;
    draws[at + 3 * stride] = correlation.lengthControlled;
  }

  /** Gives the scores to other patents. A ranking keeps its ties, on which its luck depends. */
  function measureShuffles(): void {
    const random = createRandom(deriveSeed(seed, shuffles));
    const order = byCitations.order.slice();
    rankings.forEach((_, method) => measure({ order, ends: Int32Array.of(order.length) }, shuffled, method, 0));
    for (let sample = 1; sample <= shuffles; sample++) {
      shuffle(order, random);
      rankings.forEach(({ ends }, method) => measure({ order, ends }, shuffled, method, sample));
    }
  }

  let sample = 0;
  for (const copies of samplesOf([citations.length], resamples, seed)) {
    correlation.useSample(copies);
    top.useSample(copies);
    if (sample === 0) measureShuffles();
    rankings.forEach((ranking, method) => measure(ranking, resampled, method, sample));
    sample++;
  }
  return { resampled, shuffled };
}
