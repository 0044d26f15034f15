import { defineTask } from '../run/task.js';
import { orderingOf } from './ordering.js';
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
  seed: number;
}

/** Gives draws for each method, and within it for each of `CITATION_METRICS`, end to end. */
export const citationMetricsTask = defineTask(import.meta.url, 'citationMetricsTask', measureCitations);

function measureCitations({ citations, lengths, scores, resamples, seed }: CitedStratum): Float64Array {
  const byCitations = orderingOf(citations);
  const correlation = new RankCorrelation(byCitations, orderingOf(lengths));
  const top = new TopQuarter(byCitations);
  const rankings = scores.map(orderingOf);
  const stride = resamples + 1;
  const draws = new Float64Array(rankings.length * CITATION_METRICS.length * stride);
  let sample = 0;
  for (const copies of samplesOf([citations.length], resamples, seed)) {
    correlation.useSample(copies);
    top.useSample(copies);
    let at = sample++;
    for (const ranking of rankings) {
      correlation.measure(ranking);
      top.measure(ranking);
      draws[at] = correlation.spearman;
      draws[at + stride] = top.precision;
      draws[at + 2 * stride] = top.averagePrecision;
      draws[at + 3 * stride] = correlation.lengthControlled;
      at += CITATION_METRICS.length * stride;
    }
  }
  return draws;
}
