import { keepsStrayYears, TIMELINE_OPTIONS, type TimelineOptions } from '../corpus/stray-years.js';
import { byDomain, inDomain, type ByDomain } from '../options/by-domain.js';
import { between, oneOf, positive, whole } from '../options/kinds.js';
import { PRESET_OPTION } from '../options/run-options.js';
import { withFlag, type OptionSpec, type Schema } from '../options/schema.js';
import { engines, type EngineName } from './fit-counts.js';

/** How a topic model is fitted. */
export interface TopicOptions extends TimelineOptions {
  /** K, for all domains or by their names. Default: one for every 200 patents of a domain, and at least 4. */
  topics?: ByDomain<number>;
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

const MOST_TOPICS = 5000;
export const TOPIC_COUNT = whole('The number of topics', 2, MOST_TOPICS);

/** The engines multiply priors in float32, where more extreme ones underflow or overflow. */
function prior(what: string): OptionSpec {
  const [sign, size] = [positive(what), between(what, 1e-12, 1e6)];
  return { ...size, check: (value, name) => size.check(sign.check(value, name), name) };
}

export const TOPIC_OPTIONS: Schema<TopicOptions> = {
  topics: withFlag(byDomain(TOPIC_COUNT), '--topics <k>', 'the number of topics (default: patents / 200, at least 4)'),
  mostTopics: whole('The most topics', 2, MOST_TOPICS),
  alpha: withFlag(prior('Alpha'), '--alpha <x>', 'the prior of each topic in a patent (default: 0.1)'),
  beta: withFlag(prior('Beta'), '--beta <x>', 'the prior of each word in a topic (default: 0.01)'),
  engine: withFlag(
    oneOf('engine', engines),
    '--engine <name>',
    "variational (the default) or gibbs (the paper's AD-LDA)",
  ),
  sweeps: withFlag(
    whole('The number of sweeps', 2),
    '--sweeps <n>',
    'the number of Gibbs sweeps, or the most variational ones (default: 100)',
  ),
  minDf: withFlag(
    whole('The least document frequency', 1),
    '--min-df <n>',
    'leave words in fewer patents out of the topics (default: 2)',
  ),
  ...TIMELINE_OPTIONS,
  preset: PRESET_OPTION,
};

/** The options with their defaults filled in. `topics` is null when each domain's size decides. */
export interface TopicSettings extends Required<Omit<TopicOptions, 'topics' | 'preset'>> {
  topics: ByDomain<number> | null;
  seed: number;
}

export function settleTopicOptions(options: TopicOptions & { seed: number }): TopicSettings {
  const isPaper = options.preset === 'paper';
  const { topics = null, mostTopics = MOST_TOPICS, alpha = 0.1, beta = 0.01, minDf = isPaper ? 1 : 2, seed } = options;
  const { engine = isPaper ? 'gibbs' : 'variational', sweeps = engines[engine].sweeps } = options;
  return { topics, mostTopics, alpha, beta, engine, minDf, sweeps, seed, keepStrayYears: keepsStrayYears(options) };
}

/** A domain's K: unless it is set, the paper's density of 200 patents for each topic. */
export function topicsFor(domain: string, patentCount: number, { topics, mostTopics }: TopicSettings): number {
  return inDomain(topics, domain) ?? Math.min(Math.max(Math.round(patentCount / 200), 4), mostTopics);
}
