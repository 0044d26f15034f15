import { setImmediate } from 'node:timers/promises';
import { loadTensors, type Tensors } from '../compute/tensors.js';
import { indices } from '../collections/indices.js';
import { InputError } from '../run/errors.js';
import { improveChains, LEAST_RATE, poissonDeviances, type Chain } from './baum-welch.js';
import { binCounts, LEVELS, type Trend } from './binning.js';

/** A fitted Markov-modulated Poisson process, with its states in order of rate. */
export interface MmppFit extends Trend, Chain {
  /** The log-likelihood before each EM step. */
  history: number[];
  /** False if the steps ran out first. */
  converged: boolean;
}

const STAY = 0.8;
const MOST_STEPS = 300;
/** EM has converged when no probability moves by more than this, and no rate by as many standard deviations. */
const TOLERANCE = 2e-4;
const FLOAT32_NOISE = 1e-6;

export const MOST_COUNT = 1e15;

const STATES = indices(LEVELS);

const isList = (value: unknown): boolean => Array.isArray(value) || ArrayBuffer.isView(value);

/** The series as plain arrays, if they are equally long lists of counts. */
function checkSeries(series: readonly ArrayLike<number>[]): number[][] {
  if (!Array.isArray(series) || !Array.from(series).every(isList)) {
    throw new InputError(
      'fitMmpp takes a list of series, each a list of counts. For one series, write fitMmpp([counts]).',
    );
  }
  return series.map((given: ArrayLike<number>, at) => {
    const what = `fitMmpp, series ${at + 1}`;
    if (given.length === 0) throw new InputError(`${what} is empty.`);
    if (given.length !== series[0].length) {
      throw new InputError(
        `${what} has ${given.length} counts and the first ${series[0].length}. All must be equally long.`,
      );
    }
    return Array.from(given, (count) => {
      if (typeof count === 'number' && count >= 0 && count <= MOST_COUNT) return count;
      throw new InputError(
        `${what}: a count must be a number from 0 to 10¹⁵, not ${typeof count === 'string' ? `"${count}"` : count}.`,
      );
    });
  });
}

function firstChain(counts: readonly number[]): Chain {
  return {
    start: STATES.map(() => 1 / LEVELS),
    transitions: STATES.map((from) => STATES.map((to) => (from === to ? STAY : (1 - STAY) / (LEVELS - 1)))),
    rates: binCounts(counts).rates.map((rate) => Math.max(rate, LEAST_RATE)),
  };
}

function hasSettled(before: Chain, after: Chain): boolean {
  const probabilities = ({ start, transitions }: Chain): number[] => [start, ...transitions].flat();
  const earlier = probabilities(before);
  return (
    probabilities(after).every((probability, at) => Math.abs(probability - earlier[at]) < TOLERANCE) &&
    after.rates.every(
      (rate, state) => Math.abs(rate - before.rates[state]) < TOLERANCE * Math.sqrt(rate + 1) + FLOAT32_NOISE * rate,
    )
  );
}

/** log(cᶜ e⁻ᶜ / c!), the most that equation 2 can give a count; by Stirling's series once that is exact enough. */
function perfectFit(count: number): number {
  if (count >= 20) return -Math.log(2 * Math.PI * count) / 2 - 1 / (12 * count) + 1 / (360 * count ** 3);
  return indices(Math.round(count)).reduce((sum, below) => sum + Math.log(count / (below + 1)), -count);
}

function inRateOrder({ start, transitions, rates }: Chain): Chain {
  const order = STATES.toSorted((a, b) => rates[a] - rates[b]);
  const reorder = <Item>(items: Item[]): Item[] => order.map((state) => items[state]);
  return { start: reorder(start), transitions: reorder(transitions).map(reorder), rates: reorder(rates) };
}

/** The most likely path (Viterbi), as levels. Between equally likely states it takes the lower. */
function likeliestLevels(deviances: number[][], { start, transitions }: Chain): number[] {
  const bestOf = (scores: number[]): number => scores.indexOf(Math.max(...scores));
  const cameFrom: number[][] = [];
  let scores = STATES.map((state) => Math.log(start[state]) + deviances[0][state]);
  for (const emission of deviances.slice(1)) {
    const routes = STATES.map((to) => scores.map((score, from) => score + Math.log(transitions[from][to])));
    cameFrom.push(routes.map(bestOf));
    scores = routes.map((into, state) => Math.max(...into) + emission[state]);
  }
  const path = cameFrom.reduceRight((later, from) => [from[later[0]], ...later], [bestOf(scores)]);
  return path.map((state) => state + 1);
}

function deviancesOf(tf: Tensors, series: (readonly number[])[], chains: Chain[]): number[][][] {
  return tf.tidy(() => {
    const rates = tf.tensor(chains.map((chain) => [chain.rates]));
    return poissonDeviances(tf, tf.expandDims(tf.tensor(series as number[][]), 2), rates).arraySync() as number[][][];
  });
}

/**
 * Fits a three-state Poisson hidden Markov model to each of several equally long series, all in one batch of tensors.
 * A series leaves the batch once it has converged, so its fit does not depend on the others.
 */
export async function fitMmpp(given: readonly ArrayLike<number>[], signal?: AbortSignal): Promise<MmppFit[]> {
  const series = checkSeries(given);
  if (signal != null && typeof signal.throwIfAborted !== 'function') {
    throw new InputError('fitMmpp has no options: its second argument is an AbortSignal.');
  }
  if (series.length === 0) return [];
  const tf = await loadTensors();
  const fits = series.map((counts) => ({
    counts,
    chain: firstChain(counts),
    perfectLikelihood: counts.reduce((sum, count) => sum + perfectFit(count), 0),
    history: [] as number[],
    // A constant series has three equal states, which EM cannot tell apart.
    converged: counts.every((count) => count === counts[0]),
  }));
  for (let step = 0; step < MOST_STEPS; step++) {
    const open = fits.filter(({ converged }) => !converged);
    if (open.length === 0) break;
    await setImmediate();
    signal?.throwIfAborted();
    improveChains(
      tf,
      open.map(({ counts }) => counts),
      open.map(({ chain }) => chain),
    ).forEach(({ chain, fit }, at) => {
      open[at].history.push(open[at].perfectLikelihood + fit);
      open[at].converged = hasSettled(open[at].chain, chain);
      open[at].chain = chain;
    });
  }
  const chains = fits.map(({ chain }) => inRateOrder(chain));
  return deviancesOf(tf, series, chains).map((deviances, at) => {
    const { history, converged } = fits[at];
    return { ...chains[at], levels: likeliestLevels(deviances, chains[at]), history, converged };
  });
}
