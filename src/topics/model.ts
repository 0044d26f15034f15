import { refuseOptions } from '../options/check-options.js';
import type { OptionSpec } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { DISPLAY } from '../tables/display.js';
import { toColumns, toResult, type About, type Result } from '../tables/result.js';
import type { Depth } from '../words/depth.js';
import type { DomainTopics } from './fit-domain.js';
import { isBigram, type Signature } from './top-signatures.js';
import type { YearlyCounts } from './yearly-counts.js';

const WORDS_IN_LABEL = 3;
const TERMS_IN_SUMMARY = 10;

const topTerms = (signatures: Signature[], bigrams: boolean, count: number): string[] =>
  signatures
    .map(({ term }) => term)
    .filter((term) => isBigram(term) === bigrams)
    .slice(0, count);

/** A topic's name: its noun phrases or, without any, its likeliest words. */
export function labelOf({ names, signatures }: DomainTopics, topic: number): string {
  return names?.[topic] || topTerms(signatures[topic], false, WORDS_IN_LABEL).join(', ');
}

/** Signatures as rows of the signature table. */
export function signatureRows<Topic>(domain: string, topic: Topic, signatures: Signature[]): Record<string, unknown>[] {
  const ranks = { unigram: 0, bigram: 0 };
  return signatures.map(({ term, probability }) => {
    const type = isBigram(term) ? 'bigram' : 'unigram';
    return { domain, topic, type, rank: ++ranks[type], term, probability };
  });
}

/** The counts of the topic at one position as rows of the count table. */
export function countRows(domain: string, topic: unknown, years: YearlyCounts, at: number): Record<string, unknown>[] {
  return years.counts[at].map((count, year) => ({ domain, topic, year: years.firstYear + year, count }));
}

export const SIGNATURE_COLUMNS = ['domain', 'topic', 'type', 'rank', 'term', 'probability'];
export const COUNT_COLUMNS = ['domain', 'topic', 'year', 'count'];

/** Fitted topics, one set for each domain. In tables, a domain's topics are numbered from 1, largest first. */
export class TopicModel {
  /** @internal */
  constructor(
    /** @internal */
    readonly domains: readonly DomainTopics[],
    /** The settings, engine and tensor backend that made the model. Patents that it scores are read with its word settings. */
    readonly about: About,
    /** The domains of its input that were too small or too empty for topics. */
    readonly domainsWithoutTopics: readonly string[] = [],
  ) {}

  /** Whether its input had several domains, with topics or without. If not, it applies to patents of any domain. @internal */
  get goesByDomain(): boolean {
    return this.domains.length + this.domainsWithoutTopics.length > 1;
  }

  /** Whether its timeline reaches to years that are far from all others. @internal */
  get keepsStrayYears(): boolean {
    return this.about.settings.keepStrayYears === true;
  }

  /** A row for each topic: `domain`, `topic`, `label`, `share` of all words, and its top `words` and `bigrams`. */
  summary(): Result {
    return this.table(['domain', 'topic', 'label', 'share', 'words', 'bigrams'], (topics, topic) => [
      {
        domain: topics.name,
        topic: topic + 1,
        label: labelOf(topics, topic),
        share: topics.sizes[topic],
        words: topTerms(topics.signatures[topic], false, TERMS_IN_SUMMARY),
        bigrams: topTerms(topics.signatures[topic], true, TERMS_IN_SUMMARY),
      },
    ]);
  }

  /** φ in full: `topic`, `term` and `probability`, which is p(term | topic), after `domain` if there are several. */
  weights(): Result {
    const size = this.domains.reduce((sum, { phi }) => sum + phi.length, 0);
    const domain = this.goesByDomain ? new Array<string>(size) : null;
    const [topic, term, probability] = [new Uint16Array(size), new Array<string>(size), new Float32Array(size)];
    let row = 0;
    for (const { name, terms, phi, topicCount } of this.domains) {
      domain?.fill(name, row, row + phi.length);
      probability.set(phi, row);
      for (const word of terms) {
        for (let number = 1; number <= topicCount; number++, row++) {
          topic[row] = number;
          term[row] = word;
        }
      }
    }
    return toResult({ ...(domain && { domain }), topic, term, probability }, this.about.settings, this.about);
  }

  /** Each topic's 50 + 50 signatures: `domain`, `topic`, `type`, `rank`, `term`, `probability` (equation 1). */
  signatures(): Result;
  signatures(options?: unknown): Result {
    refuseOptions('signatures', options, this.about.settings);
    return this.table(SIGNATURE_COLUMNS, ({ name, signatures }, topic) =>
      signatureRows(name, topic + 1, signatures[topic]),
    );
  }

  /** How often each topic's signatures occur in each year: `domain`, `topic`, `year`, `count`. */
  counts(): Result {
    if (this.domains.every(({ years }) => years === null)) {
      throw new InputError('Trends need years, and no patent of this model has one. Add a "year" or "date" column.');
    }
    return this.table(COUNT_COLUMNS, ({ name, years }, topic) =>
      years ? countRows(name, topic + 1, years, topic) : [],
    );
  }

  /** The topics for a domain: those of its name or, if the model's input had only one domain, those. @internal */
  topicsOf(domain: string): DomainTopics | undefined {
    return this.goesByDomain ? this.domains.find(({ name }) => name === domain) : this.domains[0];
  }

  /** The depth to which a domain's patents are cut, as the model's were. Undefined where the model sets none. @internal */
  depthOf(domain: string): Depth | undefined {
    return this.about.settings.equalTerms ? this.topicsOf(domain)?.depth : undefined;
  }

  [DISPLAY](): Result {
    return this.summary();
  }

  private table(names: string[], rowsOf: (topics: DomainTopics, topic: number) => Record<string, unknown>[]): Result {
    const rows = this.domains.flatMap((topics) => topics.sizes.flatMap((_, topic) => rowsOf(topics, topic)));
    return toResult(toColumns(rows, names), this.about.settings, this.about);
  }
}

/** The value, if it is a model. */
export function checkModel(model: TopicModel): TopicModel {
  if (model instanceof TopicModel) return model;
  throw new InputError('Expected a model from `await fitTopics(…)` or `await loadModel(…)`.');
}

export const MODEL_OPTION: OptionSpec = { check: (value) => checkModel(value as TopicModel) };
