import type { Tensor, Tensors } from '../compute/tensors.js';

/** The parameters of a Poisson hidden Markov model. */
export interface Chain {
  start: number[];
  /** `transitions[i][j]` is the probability that state j follows state i. */
  transitions: number[][];
  rates: number[];
}

/** A yearly count and, unless all years are alike, the exposure that a state's rate is multiplied by. */
export interface Observed {
  counts: readonly number[];
  exposure?: readonly number[];
}

/** No probability falls below this, so no product of them underflows and no year is impossible. */
const LEAST_PROBABILITY = 1e-10;
export const LEAST_RATE = 1e-6;

/** A batch's counts and exposures, each [years, topics, 1]. */
export function toTensors(tf: Tensors, batch: Observed[]): Record<keyof Observed, Tensor> {
  const stack = (rows: (readonly number[])[]): Tensor => tf.expandDims(tf.transpose(tf.tensor(rows as number[][])), 2);
  return {
    counts: stack(batch.map(({ counts }) => counts)),
    exposure: stack(batch.map(({ counts, exposure }) => exposure ?? counts.map(() => 1))),
  };
}

/**
 * Equation 2 less its largest value for that count, c·log(λ/c) − λ + c, which stays exact in float32 for counts in
 * the millions. It is [years, topics, states].
 */
export function poissonDeviances(
  tf: Tensors,
  { counts, exposure }: Record<keyof Observed, Tensor>,
  chains: Chain[],
): Tensor {
  const rates = tf.mul(exposure, tf.tensor(chains.map((chain) => chain.rates)));
  const excess = tf.sub(rates, counts);
  const safeCounts = tf.maximum(counts, LEAST_RATE);
  const ratio = tf.div(excess, safeCounts);
  const logRatio = tf.where(tf.greater(ratio, -0.5), tf.log1p(ratio), tf.log(tf.div(rates, safeCounts)));
  return tf.sub(tf.mul(counts, logRatio), excess);
}

function normalise(tf: Tensors, values: Tensor, axis: number | number[]): Tensor {
  return tf.div(values, tf.sum(values, axis, true));
}

/** For matrices [years, batch, n, n], the products of the first 1, 2, … of them up to scale, in log₂(years) steps. */
function runningProducts(tf: Tensors, matrices: Tensor): Tensor {
  const years = matrices.shape[0];
  for (let reach = 1; reach < years; reach *= 2) {
    const joined = tf.matMul(tf.slice(matrices, 0, years - reach), tf.slice(matrices, reach));
    matrices = tf.concat([tf.slice(matrices, 0, reach), normalise(tf, joined, [2, 3])]);
  }
  return matrices;
}

/** What the series say of their hidden states, given their chains. The first axis of each tensor is the topic. */
function expect(
  tf: Tensors,
  observed: Record<keyof Observed, Tensor>,
  chains: Chain[],
): Record<'first' | 'moves' | 'visits' | 'events' | 'fit', Tensor> {
  const deviances = poissonDeviances(tf, observed, chains);
  const [years, topics, size] = deviances.shape as number[];
  const best = tf.max(deviances, 2, true);
  const emissions = tf.expandDims(tf.exp(tf.sub(deviances, best)), 2);
  // A year's matrix takes the state before it to its own state and count. In the first, every row is the start.
  const start = tf.tensor([chains.map((chain) => chain.start.map(() => chain.start))]);
  const transitions = tf.tile(tf.tensor([chains.map((chain) => chain.transitions)]), [years - 1, 1, 1, 1]);
  const steps = tf.mul(tf.concat([start, transitions]), emissions);

  // The backward pass is the same product on the reversed, transposed matrices, so both go in one batch.
  const reversed = tf.transpose(tf.reverse(tf.slice(steps, 1), 0), [0, 1, 3, 2]);
  const backSteps = tf.concat([tf.ones([1, topics, size, size]), reversed]);
  const rows = tf.slice(runningProducts(tf, tf.concat([steps, backSteps], 1)), 0, [-1, -1, 1, -1]);
  const [forward, backward] = tf.split(normalise(tf, rows, 3), 2, 1);

  const before = tf.concat([tf.fill([1, topics, 1, size], 1 / size), tf.slice(forward, 0, years - 1)]);
  const arrivals = tf.mul(tf.reshape(before, [years, topics, size, 1]), steps);
  const pairs = normalise(tf, tf.mul(arrivals, tf.reverse(backward, 0)), [2, 3]);
  const states = tf.sum(pairs, 2);
  return {
    first: tf.squeeze(tf.slice(states, 0, 1), [0]),
    moves: tf.sum(tf.slice(pairs, 1), 0),
    visits: tf.sum(tf.mul(states, observed.exposure), 0),
    events: tf.sum(tf.mul(states, observed.counts), 0),
    fit: tf.sum(tf.add(tf.log(tf.sum(arrivals, [2, 3])), tf.squeeze(best, [2])), 0),
  };
}

/** Weights as probabilities, or the earlier ones if the data say nothing. */
function toProbabilities(weights: number[], earlier: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return total > LEAST_PROBABILITY ? weights.map((weight) => Math.max(weight / total, LEAST_PROBABILITY)) : earlier;
}

/**
 * One EM step for a batch of equally long series of two years or more. Gives each one's next chain, and the
 * log-likelihood of its present chain less that of a perfect fit.
 */
export function improveChains(tf: Tensors, batch: Observed[], chains: Chain[]): { chain: Chain; fit: number }[] {
  let improved: { chain: Chain; fit: number }[] = [];
  tf.tidy(() => {
    const expected = expect(tf, toTensors(tf, batch), chains);
    const [first, visits, events] = [expected.first, expected.visits, expected.events].map(
      (values) => values.arraySync() as number[][],
    );
    const moves = expected.moves.arraySync() as number[][][];
    const fits = expected.fit.dataSync();
    improved = chains.map(({ start, transitions, rates }, topic) => ({
      fit: fits[topic],
      chain: {
        start: toProbabilities(first[topic], start),
        transitions: transitions.map((earlier, state) => toProbabilities(moves[topic][state], earlier)),
        rates: rates.map((earlier, state) =>
          visits[topic][state] > LEAST_PROBABILITY
            ? Math.max(events[topic][state] / visits[topic][state], LEAST_RATE)
            : earlier,
        ),
      },
    }));
  });
  return improved;
}
