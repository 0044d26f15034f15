import { indices } from '../collections/indices.js';
import type { Patents } from '../corpus/patent.js';
import { startCall } from '../options/check-options.js';
import { boolean } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { settingsOf, toColumns, toResult, type Columns, type Result } from '../tables/result.js';
import type { Row } from '../tables/table-like.js';
import type { Corpus } from '../words/corpus.js';
import { encodePatents } from '../words/encode-patents.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';
import { UnreadText } from '../words/unread-text.js';
import { wordsFor } from './fitted-words.js';
import { inferMixtures } from './mixtures.js';
import { checkModel, MODEL_OPTION, type TopicModel } from './model.js';
import { noticeFitted } from './notice-fitted.js';

/** The options of `inferTopics`. */
export interface InferTopicsOptions extends WordOptions {
  model: TopicModel;
  /** Gives a row for each patent, with its shares in `topic1`, `topic2` and so on. Default: a row for each patent and topic. */
  wide?: boolean;
}

const INFER_OPTIONS: Schema<InferTopicsOptions> = { model: MODEL_OPTION, wide: boolean, ...WORD_OPTIONS };

type Mix = Float32Array | null;

const KEYS = ['id', 'kind', 'domain', 'year'];

function longColumns(keys: Row[], mixes: Mix[]): Columns {
  const rows = keys.flatMap((key, row): Row[] => {
    const mix = mixes[row];
    return mix ? Array.from(mix, (share, at) => ({ ...key, topic: at + 1, share })) : [key];
  });
  return toColumns(rows, [...KEYS, 'topic', 'share']);
}

function wideColumns(keys: Row[], mixes: Mix[], { domains }: TopicModel): Columns {
  const topics = indices(Math.max(...domains.map(({ topicCount }) => topicCount)));
  const shares = topics.map((topic) => [`topic${topic + 1}`, mixes.map((mix) => mix?.[topic] ?? null)]);
  return { ...toColumns(keys, KEYS), ...Object.fromEntries(shares) };
}

/**
 * Each patent's mix of topics, θ: `id`, `kind`, `domain`, `year`, `topic` and `share`, which is p(topic | patent).
 * The patents need not be those that the model was fitted on. One with none of its words has one row, of nulls.
 * With `wide`, each patent has one row, and each of its domain's topics a column.
 */
export function inferTopics(patents: Patents, options: InferTopicsOptions): Promise<Result>;
/** @internal */
export function inferTopics(patents: Corpus, options: InferTopicsOptions): Promise<Result>;
export async function inferTopics(patents: Patents | Corpus, options: InferTopicsOptions): Promise<Result> {
  const model = checkModel(options?.model);
  const run = startCall('inferTopics', INFER_OPTIONS, options, settingsOf(model));
  noticeFitted(run);
  const corpus = await encodePatents(patents, { ...run, ...wordsFor(run, model) });
  const mixes = corpus.patents.map((): Mix => null);
  const domainOf: string[] = [];
  const unread = new UnreadText();
  for (const name of corpus.domainNames) {
    const domain = corpus.domain(name, undefined, model.depthOf(name));
    const { documents, rows } = domain;
    const topics = model.topicsOf(name);
    for (const row of rows) domainOf[row] = topics?.name ?? name;
    if (!topics) {
      run.notify('domain-not-in-model', { domain: name });
      continue;
    }
    unread.add(domain);
    let next = 0;
    for await (const mixtures of inferMixtures(documents, topics, model.about.settings.alpha as number, run)) {
      for (const mixture of mixtures) mixes[rows[next++]] = mixture;
    }
  }
  unread.notice(run);
  const keys = corpus.patents.map(({ id, kind, year }, row) => ({ id, kind, domain: domainOf[row], year }));
  const columns = run.wide ? wideColumns(keys, mixes, model) : longColumns(keys, mixes);
  return toResult(columns, { ...model.about.settings, data: corpus.name, ...(run.wide && { wide: true }) }, run);
}
