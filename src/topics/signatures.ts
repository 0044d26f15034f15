import { runTask } from '../compute/tasks.js';
import type { Patents } from '../corpus/patent.js';
import { keepsStrayYears, TIMELINE_OPTIONS, type TimelineOptions } from '../corpus/stray-years.js';
import { startCall } from '../options/check-options.js';
import { checkedLater, whole } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { settingsOf, toColumns, toResult, type Result } from '../tables/result.js';
import { rowsWith, type Row, type TableLike } from '../tables/table-like.js';
import { encodePatents } from '../words/encode-patents.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';
import { countBigramsTask } from './bigrams.js';
import { wordsFor } from './fitted-words.js';
import { matchTerms, type TermRow } from './match-terms.js';
import { COUNT_COLUMNS, countRows, SIGNATURE_COLUMNS, signatureRows } from './model.js';
import { SIGNATURES_OF_A_KIND, spell, topSignaturesTask } from './top-signatures.js';
import { countYears } from './yearly-counts.js';

/** The options of `findSignatures`. */
export interface FindSignaturesOptions extends WordOptions, TimelineOptions {
  /** `topic`, `term` and `probability`, as `model.weights()` has. */
  weights: TableLike;
  /** The number of signatures of each type. Default: 50. */
  top?: number;
}

const FIND_OPTIONS: Schema<FindSignaturesOptions> = {
  ...WORD_OPTIONS,
  ...TIMELINE_OPTIONS,
  weights: checkedLater,
  top: whole('The number of signatures', 1),
};

/** The options of `countSignatures`. */
export interface CountSignaturesOptions extends WordOptions, TimelineOptions {
  /** `topic` and `term`, as `model.signatures()` has. */
  signatures: TableLike;
}

const COUNT_OPTIONS: Schema<CountSignaturesOptions> = {
  ...WORD_OPTIONS,
  ...TIMELINE_OPTIONS,
  signatures: checkedLater,
};

/** The timeline is chosen as for the table's topics, unless the options say otherwise. */
const timelineFor = (options: WordOptions & TimelineOptions, table: TableLike): Required<TimelineOptions> => ({
  keepStrayYears: keepsStrayYears({
    keepStrayYears: settingsOf(table).keepStrayYears === true || undefined,
    ...options,
  }),
});

function checkWeight({ probability }: TermRow, at: number): void {
  if (Number.isFinite(Math.fround(probability)) && probability >= 0) return;
  throw new InputError(
    `The table of weights, row ${at + 1}: probability must be a number of at least 0, not ${probability}.`,
  );
}

/**
 * The signatures of any topics: for each, the likeliest unigrams and the likeliest bigrams of the patents, by
 * equation 1. The patents are read with the word settings that the table records. The terms of a table of your own are
 * read as the patents are, so the weights of "image" and "images" add up.
 */
export async function findSignatures(patents: Patents, options: FindSignaturesOptions): Promise<Result> {
  const call = startCall('findSignatures', FIND_OPTIONS, options);
  const { top = SIGNATURES_OF_A_KIND } = call;
  const what = 'The table of weights';
  const weights = rowsWith<TermRow>(call.weights, what, ['topic', 'term', 'probability']);
  weights.forEach(checkWeight);
  const corpus = await encodePatents(patents, { ...call, ...wordsFor(call, call.weights, what) });
  const rows: Row[][] = [];
  for (const { domain, topics } of matchTerms(corpus, weights, call)) {
    const { terms, tokens } = domain.documents;
    const phi = new Float32Array(terms.length * topics.length);
    let termCount = 0;
    topics.forEach((ofTopic, topic) => {
      for (const { words, probability } of ofTopic.terms) {
        if (words.length !== 1) continue;
        phi[words[0] * topics.length + topic] += Number(probability);
        termCount = Math.max(termCount, words[0] + 1);
      }
    });
    const bigrams = await runTask(countBigramsTask, { tokens, termCount }, call);
    const search = { bigrams, phi: phi.subarray(0, termCount * topics.length), topicCount: topics.length, top };
    (await runTask(topSignaturesTask, search, call)).forEach((coded, at) => {
      const signatures = coded.map((signature) => spell(signature, terms));
      rows.push(signatureRows(domain.name, topics[at].topic, signatures));
    });
  }
  const settings = { data: corpus.name, top, ...timelineFor(call, call.weights), ...corpus.settings };
  return toResult(toColumns(rows.flat(), SIGNATURE_COLUMNS), settings, call);
}

/**
 * How often each topic's signatures occur in the patents of each year: `domain`, `topic`, `year`, `count`. Terms are
 * matched as in `findSignatures`, and two that are read alike count once.
 */
export async function countSignatures(patents: Patents, options: CountSignaturesOptions): Promise<Result> {
  const call = startCall('countSignatures', COUNT_OPTIONS, options);
  const what = 'The table of signatures';
  const signatures = rowsWith<TermRow>(call.signatures, what, ['topic', 'term']);
  const timeline = timelineFor(call, call.signatures);
  const corpus = await encodePatents(patents, { ...call, ...wordsFor(call, call.signatures, what) });
  const rows: Row[][] = [];
  for (const { domain, topics } of matchTerms(corpus, signatures, call)) {
    const distinct = topics.map(({ terms }) => [...new Map(terms.map(({ words }) => [String(words), words])).values()]);
    const years = await countYears(domain, distinct, { ...call, ...timeline });
    if (years) topics.forEach(({ topic }, at) => rows.push(countRows(domain.name, topic, years, at)));
  }
  if (rows.length === 0) throw new InputError(`No patent of ${corpus.name} has both words and a year.`);
  return toResult(toColumns(rows.flat(), COUNT_COLUMNS), { data: corpus.name, ...timeline, ...corpus.settings }, call);
}
