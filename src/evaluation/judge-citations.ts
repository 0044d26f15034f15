import { createRandom, deriveSeed, shuffle } from '../compute/random.js';
import { mapTask } from '../compute/tasks.js';
import type { Run } from '../run/run.js';
import { indices } from '../collections/indices.js';
import { CITATION_METRICS, citationMetricsTask, type CitedStratum } from './citation-metrics.js';
import type { Evidence, JudgeSettings } from './evidence.js';
import type { Finding } from './findings.js';
import { pick } from './ordering.js';
import { widenForSmallSample, type Draws } from './resample.js';

export const FEWEST_IN_YEAR = 10;
const FEWEST_RESAMPLES = 20;

/** The strata that citations can judge: their patents with a count, if those are enough and the counts differ. */
export function citedStrata({ patents }: Pick<Evidence, 'patents'>, strata: number[][]): number[][] {
  return strata
    .map((members) => members.filter((at) => patents[at].citations !== null))
    .filter((members) => members.length >= FEWEST_IN_YEAR)
    .filter((members) => members.some((at) => patents[at].citations !== patents[members[0]].citations));
}

/**
 * Each citation metric as a mean over the strata, weighted by their sizes.
 *
 * Strata are resampled independently, so a resample of the domain is any combination of one resample of each. A
 * stratum therefore needs only resamples in proportion to its weight, which are dealt out in random order.
 */
export async function judgeCitations(
  evidence: Evidence,
  allStrata: number[][],
  { resamples, ...run }: JudgeSettings & Run,
): Promise<Finding[]> {
  const { patents, lengths, scores } = evidence;
  const strata = citedStrata(evidence, allStrata);
  const judged = strata.reduce((sum, members) => sum + members.length, 0);
  if (judged === 0) return [];
  const resamplesOf = (members: number[]): number =>
    Math.min(resamples, Math.max(FEWEST_RESAMPLES, Math.ceil((2 * resamples * members.length) / judged)));

  function* inputs(): Generator<CitedStratum> {
    for (const [stratum, members] of strata.entries()) {
      yield {
        citations: Float64Array.from(members, (at) => patents[at].citations as number),
        lengths: lengths ? pick(lengths, members) : new Float64Array(members.length),
        scores: scores.map((values) => pick(values, members)),
        resamples: resamplesOf(members),
        seed: deriveSeed(run.seed, stratum),
      };
    }
  }

  const means = indices(scores.length * CITATION_METRICS.length).map(() => new Float64Array(resamples + 1));
  const random = createRandom(run.seed);
  let stratum = 0;
  for await (const draws of mapTask(citationMetricsTask, inputs(), run)) {
    const members = strata[stratum++];
    const own = resamplesOf(members);
    const dealt = new Int32Array(resamples + 1).map((_, sample) => sample && 1 + (sample % own));
    shuffle(dealt.subarray(1), random);
    means.forEach((mean, at) =>
      addDealt(mean, draws.subarray(at * (own + 1), (at + 1) * (own + 1)), dealt, members.length / judged),
    );
  }
  return CITATION_METRICS.map((metric, offset) => ({
    metric,
    draws: scores.map((_, method) => widenForSmallSample(means[method * CITATION_METRICS.length + offset], judged)),
    judged,
  })).filter(({ metric }) => lengths || metric !== 'spearman-length-controlled');
}

/** A few resamples spread a little less than all would, which Bessel's correction makes up for. */
function addDealt(mean: Draws, own: Draws, dealt: Int32Array, weight: number): void {
  const stretch = Math.sqrt((own.length - 1) / (own.length - 2));
  const [slope, offset] = [weight * stretch, weight * (1 - stretch) * own[0]];
  mean[0] += weight * own[0];
  for (let sample = 1; sample < dealt.length; sample++) mean[sample] += offset + slope * own[dealt[sample]];
}
