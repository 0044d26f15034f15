import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { explainFileError } from '../store/file-errors.js';
import { rememberInput } from '../store/inputs.js';
import type { FitTopicsOptions } from '../topics/fit-topics.js';
import type { TopicOptions } from '../topics/settings.js';
import { number } from './flags.js';

export interface TopicFlags extends Omit<TopicOptions, 'preset'> {
  stopwords?: string;
}

/** Adds the flags of the topic model. A command that takes a list for `--topics` adds its own first. */
export function addTopicFlags(command: Command): Command {
  if (!command.options.some(({ long }) => long === '--topics')) {
    command.option('--topics <k>', 'the number of topics (default: patents / 200, at least 4)', number);
  }
  return command
    .option('--alpha <x>', 'the prior of each topic in a patent (default: 0.1)', number)
    .option('--beta <x>', 'the prior of each word in a topic (default: 0.01)', number)
    .option('--engine <name>', "variational (the default) or gibbs (the paper's AD-LDA)")
    .option('--sweeps <n>', 'the number of Gibbs sweeps, or the most variational ones (default: 100)', number)
    .option('--min-df <n>', 'leave words in fewer patents out of the topics (default: 2)', number)
    .option('--stopwords <none|file>', 'keep all words, or drop those in a file instead of the built-in list');
}

async function readStopWords(path: string): Promise<string[]> {
  if (path === 'none') return [];
  rememberInput(path);
  const text = await readFile(path, 'utf8').catch((error) => Promise.reject(explainFileError(error, 'read', path)));
  return text.match(/[^\s,;"]+/g) ?? [];
}

/** The options that the topic flags stand for. */
export async function topicOptionsOf(flags: TopicFlags): Promise<FitTopicsOptions> {
  const { topics, alpha, beta, engine, sweeps, minDf, stopwords } = flags;
  return {
    topics,
    alpha,
    beta,
    engine,
    sweeps,
    minDf,
    stopWords: stopwords === undefined ? undefined : await readStopWords(stopwords),
  };
}
