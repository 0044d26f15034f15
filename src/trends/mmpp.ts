import { setImmediate } from 'node:timers/promises';
import { sum } from '../compute/sums.js';
import { loadTensors } from '../compute/tensors.js';
import { indices } from '../collections/indices.js';
import { checkOptions } from '../options/check-options.js';
import { checkedLater, whole } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import type { Schema } from '../options/schema.js';
import { improveChains, LEAST_RATE, poissonDeviances, toTensors, type Chain, type Observed } from './baum-welch.js';
import { binCounts, LEVELS, MOST_LEVELS, type Trend, type TrendShape } from './binning.js';
import { checkExposure, checkSeries } from './check-series.js';

/** The options of `fitMmpp`. */
export interface MmppOptions extends TrendShape {
  /** Cancels the work. */
  signal?: AbortSignal;
}

interface Fitting extends Omit<MmppOptions, 'exposure'> {
  mostSteps?: number;
  /** The probability that a state lasts another year. If it is given, only the rates are learnt. */
  fixedStay?: number;
}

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

export const STATES_OPTION = whole('The number of states', 2, MOST_LEVELS);

const MMPP_OPTIONS: Schema<MmppOptions> = { states: STATES_OPTION, exposure: checkedLater, signal: RUN_OPTIONS.signal };

function firstChain(rates: number[], stay: number): Chain {
  return {
    start: rates.map(() => 1 / rates.length),
    transitions: rates.map((_, from) => rates.map((_, to) => (from === to ? stay : (1 - stay) / (rates.length - 1)))),
    rates: rates.map((rate) => Math.max(rate, LEAST_RATE)),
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
  const order = indices(rates.length).sort((a, b) => rates[a] - rates[b]);
  const reorder = <Item>(items: Item[]): Item[] => order.map((state) => items[state]);
  return { start: reorder(start), transitions: reorder(transitions).map(reorder), rates: reorder(rates) };
}

/** The most likely path (Viterbi), as levels. Between equally likely states it takes the lower. */
function likeliestLevels(deviances: number[][], { start, transitions }: Chain): number[] {
  const bestOf = (scores: number[]): number => scores.indexOf(Math.max(...scores));
  const cameFrom: number[][] = [];
  let scores = start.map((probability, state) => Math.log(probability) + deviances[0][state]);
  for (const emission of deviances.slice(1)) {
    const routes = start.map((_, to) => scores.map((score, from) => score + Math.log(transitions[from][to])));
    cameFrom.push(routes.map(bestOf));
    scores = routes.map((into, state) => Math.max(...into) + emission[state]);
  }
  const path = cameFrom.reduceRight((later, from) => [from[later[0]], ...later], [bestOf(scores)]);
  return path.map((state) => state + 1);
}

/** The series with a mean exposure of 1, at which its rates are counts, as the tolerances and floors assume. */
function rescale({ counts, exposure }: Observed): Observed & { unit: number } {
  const unit = (exposure && sum(exposure) / exposure.length) || 1;
  return { counts, exposure: exposure?.map((volume) => volume / unit), unit };
}

/**
 * Fits checked series, all in one batch of tensors. A series leaves the batch once it has converged, so its fit does
 * not depend on the others.
 */
export async function fitChains(series: Observed[], fitting: Fitting): Promise<MmppFit[]> {
  if (series.length === 0) return [];
  const { states = LEVELS, mostSteps = MOST_STEPS, fixedStay, signal } = fitting;
  const tf = await loadTensors();
  const fits = series.map(rescale).map((observed) => {
    const { levels, rates } = binCounts(observed.counts, { states, exposure: observed.exposure });
    return {
      ...observed,
      chain: firstChain(rates, fixedStay ?? STAY),
      perfectLikelihood: observed.counts.reduce((sum, count) => sum + perfectFit(count), 0),
      history: [] as number[],
      // A constant series has equal states, which EM cannot tell apart.
      converged: levels.every((level) => level === 1),
    };
  });
  for (let step = 0; step < mostSteps; step++) {
    const open = fits.filter(({ converged }) => !converged);
    if (open.length === 0) break;
    await setImmediate();
    signal?.throwIfAborted();
    improveChains(
      tf,
      open,
      open.map(({ chain }) => chain),
    ).forEach(({ chain, fit }, at) => {
      const next = fixedStay ? { ...open[at].chain, rates: chain.rates } : chain;
      open[at].history.push(open[at].perfectLikelihood + fit);
      open[at].converged = hasSettled(open[at].chain, next);
      open[at].chain = next;
    });
  }
  const chains = fits.map(({ chain }) => inRateOrder(chain));
  const deviances = tf.tidy(
    () => tf.transpose(poissonDeviances(tf, toTensors(tf, fits), chains), [1, 0, 2]).arraySync() as number[][][],
  );
  return fits.map(({ history, converged, unit }, at) => ({
    ...chains[at],
    rates: chains[at].rates.map((rate) => rate / unit),
    levels: likeliestLevels(deviances[at], chains[at]),
    history,
    converged,
  }));
}

/**
 * Fits a Poisson hidden Markov model to each of several equally long series. It has three states, and all years are
 * alike, unless the options give `states` or an `exposure`. An AbortSignal may stand for the options.
 */
export async function fitMmpp(
  given: readonly ArrayLike<number>[],
  options: MmppOptions | AbortSignal = {},
): Promise<MmppFit[]> {
  const series = checkSeries('fitMmpp', given);
  const { exposure, ...fitting } = checkOptions<MmppOptions>(
    'fitMmpp',
    MMPP_OPTIONS,
    options instanceof AbortSignal ? { signal: options } : options,
  );
  const volumes = exposure && checkExposure('fitMmpp', exposure, series);
  return fitChains(
    series.map((counts) => ({ counts, exposure: volumes })),
    fitting,
  );
}
