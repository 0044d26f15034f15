import { STUDY_OPTIONS, type StudyOptions } from '../companies/options.js';
import { TIMELINE_OPTIONS, type TimelineOptions } from '../corpus/stray-years.js';
import { EMBEDDING_OPTIONS, type EmbeddingOptions } from '../embeddings/options.js';
import { AREA_OPTIONS, type AreaOptions } from '../landscape/options.js';
import { boolean } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { omit, pick } from '../options/subsets.js';
import { RANK_OPTIONS, type RankOptions } from '../ranking/rank-patents.js';
import { TOPIC_OPTIONS, type TopicOptions } from '../topics/settings.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';

/** The options of `analyze`. */
export interface AnalyzeOptions
  extends
    Omit<WordOptions, 'preset'>,
    TimelineOptions,
    AreaOptions,
    EmbeddingOptions,
    Pick<RankOptions, 'method' | 'reference'>,
    Pick<StudyOptions, 'names'> {
  /** Topics in each domain. Default: one for every 200 patents, from 4 to 30. */
  topics?: TopicOptions['topics'];
  /** Labels the report as made from invented patents. Default: true for the bundled sample. */
  synthetic?: boolean;
}

export const ANALYZE_OPTIONS: Schema<AnalyzeOptions> = {
  ...omit(WORD_OPTIONS, 'preset'),
  ...TIMELINE_OPTIONS,
  ...pick(RANK_OPTIONS, 'method', 'reference'),
  names: STUDY_OPTIONS.names,
  ...AREA_OPTIONS,
  ...EMBEDDING_OPTIONS,
  topics: { ...TOPIC_OPTIONS.topics, help: 'topics in each domain (default: patents / 200, from 4 to 30)' },
  synthetic: boolean,
};
