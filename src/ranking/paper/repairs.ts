/** Departures from Hu et al.'s method. All are off unless they are asked for. */
import { boolean, checkedLater, oneOf } from '../../options/kinds.js';
import { withFlag, type Schema } from '../../options/schema.js';
import { InputError } from '../../run/errors.js';
import type { TableLike } from '../../tables/table-like.js';
import type { TopicOptions } from '../../topics/settings.js';
import { LEVELS } from '../../trends/binning.js';
import { STATES_OPTION } from '../../trends/mmpp.js';
import { readOwnTopics } from './own-topics.js';

const SOURCES = ['lda', 'areas', 'words', 'table'] as const;

/** Where the topics of the paper's scorer come from. */
export type TopicSource = (typeof SOURCES)[number];

/** The repairs of the paper's scorer. */
export interface Repairs {
  /** Whether a topic's trend follows its share of the year's counts. Default: it follows its count, as in the paper. */
  exposure: boolean;
  /**
   * The number of levels, from 2 to 10. With 0 there are none, and so no trend model and no noise filter: a year's
   * activeness is its count, or its share, over the topic's usual one. Default: 3, as in the paper.
   */
  states: number;
  /** Whether a patent takes the mean of its dominant topics, weighted by share. Default: their sum, as in the paper. */
  weighted: boolean;
  /**
   * `'lda'`, as in the paper; the landscape's `'areas'`, of which `topics` sets the number; `'words'`, where each word
   * is a topic, without levels; or the `'table'` of `ownTopics`. But for LDA, a topic's count is that of its patents.
   */
  topicsFrom: TopicSource;
}

/** The options that repair the paper's scorer. */
export interface RepairOptions extends Partial<Repairs> {
  /**
   * Your own topics: `id` and `topic` (or `area`), with an optional `share`; or `id` and a column of shares for each
   * topic, as `inferTopics` gives with `wide`.
   */
  ownTopics?: TableLike;
}

export const AS_PUBLISHED: Repairs = { exposure: false, states: LEVELS, weighted: false, topicsFrom: 'lda' };
export const REPAIRS = Object.keys(AS_PUBLISHED) as (keyof Repairs)[];

export const REPAIR_OPTIONS: Schema<RepairOptions> = {
  exposure: withFlag(
    boolean,
    '--exposure',
    "in the paper's methods, follow a topic's share of the year, not its count",
  ),
  states: withFlag(
    { ...STATES_OPTION, check: (value, name) => (value === 0 ? 0 : STATES_OPTION.check(value, name)) },
    '--states <n>',
    'their number of levels; 0 for none (default: 3)',
  ),
  weighted: withFlag(boolean, '--weighted', "weight a patent's topics by share, and do not sum them"),
  topicsFrom: withFlag(oneOf('source of topics', SOURCES), '--topics-from <name>', 'lda (the default), areas or words'),
  ownTopics: checkedLater,
};

/** The repairs that are on. */
export function repairsOf(options: RepairOptions): Partial<Repairs> {
  const { exposure, weighted, topicsFrom = options.ownTopics && 'table' } = options;
  const { states = topicsFrom === 'words' ? 0 : undefined } = options;
  if (topicsFrom === 'words' && states !== 0) {
    throw new InputError('Most words are too rare for levels. With topics from words, leave out `states`.');
  }
  const given = Object.entries({ exposure, states, weighted, topicsFrom });
  return Object.fromEntries(
    given.filter(([name, value]) => value !== undefined && value !== AS_PUBLISHED[name as keyof Repairs]),
  );
}

/** A repaired method never goes by a published name: it is "MGTF + shares + weighted". */
export function nameWithRepairs(method: string, options: RepairOptions): string {
  const { exposure, states, weighted, topicsFrom } = repairsOf(options);
  const levels = states === 0 ? topicsFrom !== 'words' && 'no levels' : states && `${states} states`;
  const source = topicsFrom === 'table' ? 'own topics' : topicsFrom;
  return [method, exposure && 'shares', weighted && 'weighted', levels, source].filter(Boolean).join(' + ');
}

type FitSetting = keyof TopicOptions | 'model' | 'seeds';

/** The settings of a topic model that each source reads. */
const READ_BY: Record<TopicSource, FitSetting[]> = {
  lda: ['model', 'topics', 'seeds', 'mostTopics', 'alpha', 'beta', 'engine', 'sweeps', 'minDf'],
  areas: ['topics', 'seeds'],
  words: ['minDf'],
  table: [],
};

/** @throws InputError for a setting that none of the sources in use reads, or a table of topics that cannot be read. */
export function checkSources(
  sources: TopicSource[],
  options: Partial<Record<FitSetting, unknown>> & Pick<RepairOptions, 'ownTopics'>,
): void {
  const unread = READ_BY.lda.find(
    (name) => options[name] !== undefined && !sources.some((source) => READ_BY[source].includes(name)),
  );
  if (unread) throw new InputError(`Topics from ${sources.join(' or ')} do not use \`${unread}\`. Leave it out.`);
  if (sources.includes('table') !== (options.ownTopics !== undefined)) {
    throw new InputError('`ownTopics` goes with `topicsFrom` set to table. Give both, or `ownTopics` alone.');
  }
  if (options.ownTopics) readOwnTopics(options.ownTopics);
}
