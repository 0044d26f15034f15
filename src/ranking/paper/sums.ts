import type { Tensors } from '../../compute/tensors.js';
import { indices } from '../../collections/indices.js';
import type { Scores } from '../scorer.js';
import type { TopicScores } from './windows.js';

/** A topic is dominant in a patent above this share. */
export const DOMINANT = Math.fround(0.1);

/** Scores this close differ only by float32 rounding. */
const SAME = 1e-6;

/** Why a patent has no score, or a score of 0. */
export const REASONS = {
  noWords: "none of the model's words",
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

/**
 * A patent's novelty and influence are the sums of its dominant topics', and its score is their product.
 * `cells` has, for each patent, where those topics' values for its year are in `topicScores`; null is no score.
 */
export function sumTopics(
  tf: Tensors,
  topicScores: TopicScores,
  cells: (number[] | null)[],
): Required<Pick<Scores, 'score' | 'novelty' | 'influence'>> {
  const most = cells.reduce((longest, own) => Math.max(longest, own?.length ?? 0), 1);
  // Two cells follow the topics' own: a zero for padding, and a NaN.
  const padding = topicScores.novelty.length;
  const places = new Int32Array(cells.length * most).fill(padding);
  cells.forEach((own, patent) => places.set(own ?? [padding + 1], patent * most));
  const [novelty, influence, score] = tf
    .tidy(() => {
      const chosen = tf.tensor2d(places, [cells.length, most], 'int32');
      const sums = [topicScores.novelty, topicScores.influence].map((values) =>
        tf.sum(tf.gather(tf.concat([tf.tensor1d(values), tf.tensor1d([0, NaN])]), chosen), 1),
      );
      return [...sums, tf.mul(sums[0], sums[1])].map((values) => values.dataSync() as Float32Array);
    })
    .map((values) => Float64Array.from(values));
  mendTies(score);
  return { score, novelty, influence };
}

/** Each topic's part of a patent's score: the mean of its parts of the novelty and of the influence. They sum to 1. */
export function shareScore({ novelty, influence }: TopicScores, cells: number[]): number[] {
  const partOf = (values: Float32Array, cell: number): number =>
    values[cell] / cells.reduce((sum, other) => sum + values[other], 0);
  return cells.map((cell) => Math.round(500 * (partOf(novelty, cell) + partOf(influence, cell))) / 1000);
}
