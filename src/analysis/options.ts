import { STUDY_OPTIONS, type StudyOptions } from '../companies/options.js';
import { TIMELINE_OPTIONS, type TimelineOptions } from '../corpus/stray-years.js';
import { boolean, checkedLater, whole } from '../options/kinds.js';
import { withFlag, type Schema } from '../options/schema.js';
import { omit } from '../options/subsets.js';
import type { RankOptions } from '../ranking/rank-patents.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';

export interface AnalyzeOptions
  extends
    Omit<WordOptions, 'preset'>,
    TimelineOptions,
    Pick<RankOptions, 'method' | 'reference'>,
    Pick<StudyOptions, 'names'> {
  /** Topics in each domain. Default: one for every 200 patents, from 4 to 30. */
  topics?: number;
  /** Labels the report as made from invented patents. Default: true for the bundled sample. */
  synthetic?: boolean;
}

export const ANALYZE_OPTIONS: Schema<AnalyzeOptions> = {
  ...omit(WORD_OPTIONS, 'preset'),
  ...TIMELINE_OPTIONS,
  method: checkedLater,
  reference: checkedLater,
  names: STUDY_OPTIONS.names,
  topics: withFlag(
    whole('The number of topics', 1),
    '--topics <k>',
    'topics in each domain (default: patents / 200, from 4 to 30)',
  ),
  synthetic: boolean,
};
