/** Finds the terms of a table of topics among the words of some patents. */
import { groupBy } from '../collections/group-by.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { foldWord } from '../text/fold.js';
import { singularOf } from '../text/lemma.js';
import type { Corpus, Domain } from '../words/corpus.js';
import { UnreadText } from '../words/unread-text.js';

export interface TermRow {
  domain?: string | null;
  topic: unknown;
  term: string;
  probability: number;
}

export interface MatchedTopics {
  domain: Domain;
  /** Each topic with those of its terms that the domain has, as the numbers of their one or two words. */
  topics: { topic: unknown; terms: { words: number[]; probability: number }[] }[];
}

const MOST_NAMED = 5;

/** The numbers of each distinct term's words, or null where the domain lacks one. */
function numberTerms({ documents }: Domain, rows: readonly TermRow[], lemmas: boolean): Map<string, number[] | null> {
  const numbers = new Map(documents.terms.map((term, number) => [term, number]));
  const numberOf = (word: string): number => numbers.get(word) ?? (lemmas ? numbers.get(singularOf(word)) : -1) ?? -1;
  const terms = [...new Set(rows.map(({ term }) => term))];
  return new Map(
    terms.map((term) => {
      const words = foldWord(String(term)).trim().split(/\s+/).map(numberOf);
      if (words.length > 2) throw new InputError(`"${term}" has more than two words; a signature has one or two.`);
      return [term, words.includes(-1) ? null : words];
    }),
  );
}

/** Pairs each domain with its rows of the table, and tells of the terms that it lacks. Rows that name no domain apply to all. */
export function* matchTerms(corpus: Corpus, rows: readonly TermRow[], run: Run): Generator<MatchedTopics> {
  const byDomain = groupBy(rows, ({ domain }) => (domain == null ? null : String(domain)));
  if (!byDomain.has(null) && !corpus.domainNames.some((name) => byDomain.has(name))) {
    throw new InputError(`The table has no topic for any domain of ${corpus.name}.`);
  }
  const unread = new UnreadText();
  for (const name of corpus.domainNames) {
    const own = byDomain.get(name) ?? byDomain.get(null);
    if (!own) {
      run.notify('domain-not-in-model', { domain: name });
      continue;
    }
    const domain = corpus.domain(name);
    unread.add(domain);
    const wordsOf = numberTerms(domain, own, corpus.settings.lemmas);
    const missing = [...wordsOf.keys()].filter((term) => wordsOf.get(term) === null);
    if (missing.length > 0) {
      const examples = missing.slice(0, MOST_NAMED);
      run.notify('terms-not-found', { domain: name, missing: missing.length, terms: wordsOf.size, examples });
    }
    const topics = Array.from(
      groupBy(own, ({ topic }) => topic),
      ([topic, ofTopic]) => ({
        topic,
        terms: ofTopic.flatMap(({ term, probability }) => {
          const words = wordsOf.get(term);
          return words ? { words, probability } : [];
        }),
      }),
    );
    yield { domain, topics };
  }
  unread.notice(run);
}
