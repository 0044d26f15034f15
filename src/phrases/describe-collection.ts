import type { Patents } from '../corpus/patent.js';
import { startCall } from '../options/check-options.js';
import type { Schema } from '../options/schema.js';
import { toResult, type Result } from '../tables/result.js';
import { MOST_WORDS } from './candidates.js';
import { collectPhraseStatistics } from './collection.js';
import {
  CANDIDATE_OPTIONS,
  PHRASE_OPTIONS,
  settleCandidates,
  type CandidateOptions,
  type PhraseOptions,
} from './options.js';
import { NO_PHRASE } from './phrase-index.js';
import { readBackground } from './read-background.js';
import { PhraseStatistics } from './statistics.js';

/** The options of `describePhraseCorpus`. */
export type CorpusOptions = CandidateOptions & Pick<PhraseOptions, 'background'>;

export const CORPUS_OPTIONS: Schema<CorpusOptions> = { ...CANDIDATE_OPTIONS, background: PHRASE_OPTIONS.background };

async function statisticsOf(data: Patents | PhraseStatistics, options: CandidateOptions): Promise<PhraseStatistics> {
  if (!(data instanceof PhraseStatistics)) return collectPhraseStatistics(data, options);
  const { fields = data.settings.fields ?? undefined, candidates = data.settings.candidates } = options;
  data.checkSettings(settleCandidates({ fields, candidates }), 'this call');
  return data;
}

/**
 * Jalal et al.'s Table 1, with a row for the patents and one for the background: `corpus`, `name`, `firstYear`,
 * `lastYear`, `documents`, `withText` (those with English words in the fields read) and `words`.
 */
export async function describePhraseCorpus(
  data: Patents | PhraseStatistics,
  options: CorpusOptions = {},
): Promise<Result> {
  const run = startCall('describePhraseCorpus', CORPUS_OPTIONS, options);
  const background = await readBackground(run.background, run);
  const { name, settings, totals, words, index } = await statisticsOf(data, run);
  const wordCount = index.vocabulary.words.reduce((sum, _, word) => sum + words.countOf(word), 0);
  const columns = {
    corpus: ['patents', 'background'],
    name: [name, background.name],
    firstYear: [totals.firstYear, null],
    lastYear: [totals.lastYear, null],
    documents: [totals.patents, background.documents],
    withText: [totals.documents, null],
    words: [wordCount, background.wordCount],
  };
  return toResult(columns, { data: name, ...settings, background: background.name }, run);
}

/** Jalal et al.'s Table 2: for candidates of one to four `words`, the distinct `phrases` and their `occurrences`. */
export async function countCandidates(
  data: Patents | PhraseStatistics,
  options: CandidateOptions = {},
): Promise<Result> {
  const run = startCall('countCandidates', CANDIDATE_OPTIONS, options);
  const { name, settings, index, phrases: tally } = await statisticsOf(data, run);
  const words = Array.from({ length: MOST_WORDS }, (_, at) => at + 1);
  const phrases = words.map(() => 0);
  const occurrences = words.map(() => 0);
  const further = new Uint8Array(index.size);
  for (let phrase = 0; phrase < index.size; phrase++) {
    const rest = index.pairs.second(phrase);
    if (rest !== NO_PHRASE) further[phrase] = further[rest] + 1;
    phrases[further[phrase]] += +(tally.countOf(phrase) > 0);
    occurrences[further[phrase]] += tally.countOf(phrase);
  }
  return toResult({ words, phrases, occurrences }, { data: name, ...settings }, run);
}
