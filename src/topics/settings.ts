import { choose, positiveNumber, wholeNumber } from '../run/errors.js';
import { presetOf } from '../run/preset.js';
import { engines, type EngineName } from './fit-counts.js';

export interface TopicOptions {
  /** K. Default: one for every 200 patents of a domain, and at least 4. */
  topics?: number;
  /** Caps that default, for large domains. */
  mostTopics?: number;
  /** The prior of each topic in a patent. Lower gives patents fewer topics. Default: 0.1. */
  alpha?: number;
  /** The prior of each word in a topic. Default: 0.01. */
  beta?: number;
  /** `'gibbs'` is the paper's AD-LDA. Default: `'variational'`, which reaches the same perplexity much sooner. */
  engine?: EngineName;
  /** Words in fewer patents are left out. Default: 2, or 1 in the paper's preset. */
  minDf?: number;
  /** The number of Gibbs sweeps, or the most that the variational engine may make. Default: 100. */
  sweeps?: number;
  /** `'paper'` is everything as published: here, the Gibbs engine on all words. */
  preset?: 'paper';
}

/** The options with their defaults filled in. `topics` is null when each domain's size decides. */
export interface TopicSettings {
  topics: number | null;
  mostTopics: number;
  alpha: number;
  beta: number;
  engine: EngineName;
  minDf: number;
  sweeps: number;
  seed: number;
}

const MOST_TOPICS = 5000;

export function settleTopicOptions(options: TopicOptions & { seed: number }): TopicSettings {
  const paper = presetOf(options) === 'paper';
  const engine = choose('engine', options.engine ?? (paper ? 'gibbs' : 'variational'), engines);
  return {
    topics: options.topics === undefined ? null : wholeNumber('The number of topics', options.topics, 2, MOST_TOPICS),
    mostTopics: wholeNumber('The most topics', options.mostTopics ?? MOST_TOPICS, 2, MOST_TOPICS),
    alpha: positiveNumber('Alpha', options.alpha ?? 0.1),
    beta: positiveNumber('Beta', options.beta ?? 0.01),
    engine,
    minDf: wholeNumber('The least document frequency', options.minDf ?? (paper ? 1 : 2), 1),
    sweeps: wholeNumber('The number of sweeps', options.sweeps ?? engines[engine].sweeps, 2),
    seed: options.seed,
  };
}

/** A domain's K: unless it is set, the paper's density of 200 patents for each topic. */
export function topicsFor(patentCount: number, { topics, mostTopics }: TopicSettings): number {
  return topics ?? Math.min(Math.max(Math.round(patentCount / 200), 4), mostTopics);
}
