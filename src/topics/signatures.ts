import { runTask } from '../compute/tasks.js';
import type { Patents } from '../corpus/patent.js';
import { InputError, wholeNumber } from '../run/errors.js';
import { startRun } from '../run/run.js';
import { groupBy } from '../collections/group-by.js';
import { toColumns, toResult, type Result } from '../tables/result.js';
import { rowsWith, type Row, type TableLike } from '../tables/table-like.js';
import type { Corpus, Domain } from '../words/corpus.js';
import { encodePatents } from '../words/encode-patents.js';
import type { WordOptions } from '../words/options.js';
import { foldWord } from '../text/fold.js';
import { countBigramsTask } from './bigrams.js';
import { COUNT_COLUMNS, SIGNATURE_COLUMNS, signatureRows } from './model.js';
import { SIGNATURES_OF_A_KIND, spell, topSignaturesTask } from './top-signatures.js';
import { countYears } from './yearly-counts.js';

interface TermRow {
  domain?: string | null;
  topic: unknown;
  term: string;
  probability: number;
}

interface TopicsInDomain {
  domain: Domain;
  topics: [topic: unknown, rows: TermRow[]][];
  /** The term numbers of a word or bigram, or null if the domain lacks one of its words. */
  wordsOf(term: string): number[] | null;
}

/** Pairs each domain with its rows of a table of topics. Rows that name no domain apply to all. */
function* matchDomains(corpus: Corpus, rows: readonly TermRow[]): Generator<TopicsInDomain> {
  const byDomain = groupBy(rows, ({ domain }) => domain ?? null);
  const matched = corpus.domainNames.filter((name) => byDomain.has(name) || byDomain.has(null));
  if (matched.length === 0) throw new InputError(`The table has no topic for any domain of ${corpus.name}.`);
  for (const name of matched) {
    const domain = corpus.domain(name);
    const numbers = new Map(domain.documents.terms.map((term, number) => [term, number]));
    const wordsOf = (term: string): number[] | null => {
      const words = foldWord(String(term))
        .split(' ')
        .map((word) => numbers.get(word) ?? -1);
      if (words.length > 2) throw new InputError(`"${term}" has more than two words; a signature has one or two.`);
      return words.includes(-1) ? null : words;
    };
    yield {
      domain,
      topics: [...groupBy(byDomain.get(name) ?? byDomain.get(null) ?? [], ({ topic }) => topic)],
      wordsOf,
    };
  }
}

/**
 * The signatures of any topics: for each, the likeliest unigrams and the likeliest bigrams of the patents, by
 * equation 1. `weights` has `topic`, `term` and `probability`, as `model.weights()` does.
 */
export async function findSignatures(
  patents: Patents,
  options: WordOptions & { weights: TableLike; /** Of each type. Default: 50. */ top?: number },
): Promise<Result> {
  const run = startRun(options);
  const top = wholeNumber('The number of signatures', options.top ?? SIGNATURES_OF_A_KIND, 1);
  const weights = rowsWith<TermRow>(options.weights, 'The table of weights', ['topic', 'term', 'probability']);
  const corpus = await encodePatents(patents, { ...options, ...run });
  const rows: Row[][] = [];
  for (const { domain, topics, wordsOf } of matchDomains(corpus, weights)) {
    const { terms, tokens } = domain.documents;
    const phi = new Float32Array(terms.length * topics.length);
    let termCount = 0;
    topics.forEach(([, ofTopic], topic) => {
      for (const { term, probability } of ofTopic) {
        const words = wordsOf(term);
        if (words?.length !== 1) continue;
        phi[words[0] * topics.length + topic] = probability;
        termCount = Math.max(termCount, words[0] + 1);
      }
    });
    const bigrams = await runTask(countBigramsTask, { tokens, termCount }, run);
    const search = { bigrams, phi: phi.subarray(0, termCount * topics.length), topicCount: topics.length, top };
    (await runTask(topSignaturesTask, search, run)).forEach((coded, topic) => {
      rows.push(
        signatureRows(
          domain.name,
          topics[topic][0],
          coded.map((signature) => spell(signature, terms)),
        ),
      );
    });
  }
  return toResult(toColumns(rows.flat(), SIGNATURE_COLUMNS), { data: corpus.name, top }, run);
}

/**
 * How often each topic's signatures occur in the patents of each year: `domain`, `topic`, `year`, `count`.
 * `signatures` has `topic` and `term`, as `model.signatures()` does.
 */
export async function countSignatures(
  patents: Patents,
  options: WordOptions & { signatures: TableLike },
): Promise<Result> {
  const run = startRun(options);
  const signatures = rowsWith<TermRow>(options.signatures, 'The table of signatures', ['topic', 'term']);
  const corpus = await encodePatents(patents, { ...options, ...run });
  const rows: Row[] = [];
  for (const { domain, topics, wordsOf } of matchDomains(corpus, signatures)) {
    const coded = topics.map(([, ofTopic]) =>
      ofTopic.map(({ term }) => wordsOf(term)).filter((words) => words !== null),
    );
    const years = await countYears(domain, coded, run);
    years?.counts.forEach((counts, topic) => {
      rows.push(
        ...counts.map((count, at) => ({
          domain: domain.name,
          topic: topics[topic][0],
          year: years.firstYear + at,
          count,
        })),
      );
    });
  }
  if (rows.length === 0) throw new InputError(`No patent of ${corpus.name} has both words and a year.`);
  return toResult(toColumns(rows, COUNT_COLUMNS), { data: corpus.name }, run);
}
