import { createRandom, deriveSeed, shuffle } from '../compute/random.js';
import { mapTask } from '../compute/tasks.js';
import type { Run } from '../run/run.js';
import { indices } from '../collections/indices.js';
import { centredOn } from './chance.js';
import { CITATION_METRICS, citationMetricsTask, type CitedStratum } from './citation-metrics.js';
import type { Evidence, JudgeSettings } from './evidence.js';
import type { Finding } from './findings.js';
import { pick } from './ordering.js';
import { widenForSmallSample, type Draws } from './resample.js';

export const FEWEST_IN_YEAR = 10;
const FEWEST_RESAMPLES = 20;
/** Up to so many patents, a metric has few values, and each stratum is shuffled anew for every draw. */
const SMALL_DOMAIN = 500;

type Cited = Pick<Evidence, 'patents' | 'outcomes'>;

/** The citation counts, or the outcome that stands in for them. */
const citationsOf = ({ patents, outcomes }: Cited): Float64Array =>
  outcomes ?? Float64Array.from(patents, ({ citations }) => citations ?? NaN);

/** The strata that citations can judge: their patents with a count, if those are enough and the counts differ. */
export function citedStrata(evidence: Cited, strata: number[][]): number[][] {
  const citations = citationsOf(evidence);
  return strata
    .map((members) => members.filter((at) => !Number.isNaN(citations[at])))
    .filter((members) => members.length >= FEWEST_IN_YEAR)
    .filter((members) => members.some((at) => citations[at] !== citations[members[0]]));
}

/**
 * Each citation metric as a mean over the strata, weighted by their sizes. Another outcome has no most cited
 * quarter, so it gets the correlations alone.
 *
 * Strata are resampled independently, so a resample of the domain is any combination of one resample of each. A
 * stratum therefore needs only resamples in proportion to its weight, which are dealt out in random order. So are
 * its shuffles.
 */
export async function judgeCitations(
  evidence: Evidence,
  allStrata: number[][],
  { resamples, ...run }: JudgeSettings & Run,
): Promise<Finding[]> {
  const { lengths, scores, outcomes } = evidence;
  const citations = citationsOf(evidence);
  const strata = citedStrata(evidence, allStrata);
  const judged = strata.reduce((sum, members) => sum + members.length, 0);
  if (judged === 0) return [];
  const drawsFor = (share: number): number =>
    Math.min(resamples, Math.max(FEWEST_RESAMPLES, Math.ceil(resamples * share)));
  const resamplesOf = ({ length }: number[]): number => drawsFor((2 * length) / judged);
  const shufflesOf = ({ length }: number[]): number => drawsFor(judged > SMALL_DOMAIN ? length / judged : 1);

  function* inputs(): Generator<CitedStratum> {
    for (const [stratum, members] of strata.entries()) {
      yield {
        citations: pick(citations, members),
        lengths: lengths ? pick(lengths, members) : new Float64Array(members.length),
        scores: scores.map((values) => pick(values, members)),
        resamples: resamplesOf(members),
        shuffles: shufflesOf(members),
        seed: deriveSeed(run.seed, stratum),
      };
    }
  }

  const [means, luck] = [0, 1].map(() =>
    indices(scores.length * CITATION_METRICS.length).map(() => new Float64Array(resamples + 1)),
  );
  const [resampleDealer, shuffleDealer] = [0, 1].map(() => createRandom(run.seed));
  const deal = (own: number, random: () => number): Int32Array => {
    const dealt = new Int32Array(resamples + 1).map((_, sample) => sample && 1 + (sample % own));
    shuffle(dealt.subarray(1), random);
    return dealt;
  };
  const part = (draws: Float64Array, at: number): Draws =>
    draws.subarray((at * draws.length) / means.length, ((at + 1) * draws.length) / means.length);
  let stratum = 0;
  for await (const { resampled, shuffled } of mapTask(citationMetricsTask, inputs(), run)) {
    const members = strata[stratum++];
    const weight = members.length / judged;
    const dealt = deal(resamplesOf(members), resampleDealer);
    means.forEach((mean, at) => addDealt(mean, part(resampled, at), dealt, weight));
    const dealtShuffles = shufflesOf(members) < resamples ? deal(shufflesOf(members), shuffleDealer) : null;
    luck.forEach((mean, at) => {
      const own = part(shuffled, at);
      if (dealtShuffles) addDealt(mean, centredOn(own, own[0]), dealtShuffles, weight);
      else for (let sample = 0; sample < own.length; sample++) mean[sample] += weight * own[sample];
    });
  }
  return CITATION_METRICS.map((metric, offset) => ({
    metric,
    draws: scores.map((_, method) => widenForSmallSample(means[method * CITATION_METRICS.length + offset], judged)),
    luck: scores.map((_, method) => luck[method * CITATION_METRICS.length + offset]),
    judged,
  }))
    .filter(({ metric }) => lengths || metric !== 'spearman-length-controlled')
    .filter(({ metric }) => !outcomes || metric.startsWith('spearman'));
}

/** A few resamples spread a little less than all would, which Bessel's correction makes up for. */
function addDealt(mean: Draws, own: Draws, dealt: Int32Array, weight: number): void {
  const stretch = Math.sqrt((own.length - 1) / (own.length - 2));
  const [slope, offset] = [weight * stretch, weight * (1 - stretch) * own[0]];
  mean[0] += weight * own[0];
  for (let sample = 1; sample < dealt.length; sample++) mean[sample] += offset + slope * own[dealt[sample]];
}
