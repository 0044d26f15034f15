import { sum } from '../../compute/sums.js';
import type { Tensors } from '../../compute/tensors.js';
import { indices } from '../../collections/indices.js';
import type { Scores } from '../scorer.js';
import type { TopicScores } from './windows.js';

/** Patents are summed in batches of about this many terms. */
const BATCH_TERMS = 2 ** 22;

/** Scores this close differ only by float32 rounding. */
const SAME = 1e-6;

/** Why a patent has no score, or a score of 0. */
export const REASONS = {
  noWords: "none of the model's words",
  notInTable: 'your table gives it no topic',
  firstYear: 'first year: no prior art, so equation 6 is 0/0',
  lastYear: 'last year: no follow-up work, so equation 7 is 0/0',
  outside: "outside the years of the model's trends",
  noDominant: 'no topic is above 10%',
  allFiltered: 'all its dominant topics were filtered as noise',
};

/** Gives scores that are equal but for rounding one value, so that the order of a sum never breaks a tie. */
function mendTies(scores: Float64Array): void {
  let value = NaN;
  for (const at of indices(scores.length)
    .filter((at) => scores[at] > 0)
    .sort((a, b) => scores[a] - scores[b])) {
    if (!(scores[at] <= value * (1 + SAME))) value = scores[at];
    scores[at] = value;
  }
}

/** Where a patent's topics have their values for its year in `TopicScores`. Without `weights`, each counts once. */
export interface Terms {
  cells: number[];
  weights?: number[];
}

/** A patent's novelty and influence are the sums of its terms, and its score is their product. Null is no score. */
export function sumTopics(
  tf: Tensors,
  topicScores: TopicScores,
  terms: (Terms | null)[],
): Required<Pick<Scores, 'score' | 'novelty' | 'influence'>> {
  const most = terms.reduce((longest, own) => Math.max(longest, own?.cells.length ?? 0), 1);
  const batchSize = Math.ceil(BATCH_TERMS / most);
  // Two cells follow the topics' own: a zero for padding, and a NaN.
  const padding = topicScores.novelty.length;
  const [novelty, influence, score] = [0, 1, 2].map(() => new Float64Array(terms.length));
  for (let first = 0; first < terms.length; first += batchSize) {
    const batch = terms.slice(first, first + batchSize);
    const places = new Int32Array(batch.length * most).fill(padding);
    const weights = new Float32Array(places.length).fill(1);
    batch.forEach((own, patent) => {
      places.set(own?.cells ?? [padding + 1], patent * most);
      if (own?.weights) weights.set(own.weights, patent * most);
    });
    tf.tidy(() => {
      const chosen = tf.tensor2d(places, [batch.length, most], 'int32');
      const sums = [topicScores.novelty, topicScores.influence].map((values) => {
        const gathered = tf.gather(tf.concat([tf.tensor1d(values), tf.tensor1d([0, NaN])]), chosen);
        return tf.sum(tf.mul(gathered, tf.tensor2d(weights, chosen.shape)), 1);
      });
      novelty.set(sums[0].dataSync(), first);
      influence.set(sums[1].dataSync(), first);
      score.set(tf.mul(sums[0], sums[1]).dataSync(), first);
    });
  }
  mendTies(score);
  return { score, novelty, influence };
}

/** Each topic's part of a patent's score: the mean of its parts of the novelty and of the influence. They sum to 1. */
export function shareScore({ novelty, influence }: TopicScores, { cells, weights }: Terms): number[] {
  const [ofNovelty, ofInfluence] = [novelty, influence].map((values) => {
    const parts = cells.map((cell, at) => values[cell] * (weights?.[at] ?? 1));
    const whole = sum(parts);
    return parts.map((part) => part / whole);
  });
  return cells.map((_, at) => Math.round(500 * (ofNovelty[at] + ofInfluence[at])) / 1000);
}
