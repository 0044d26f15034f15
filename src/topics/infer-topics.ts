import type { Patents } from '../corpus/patent.js';
import { startCall } from '../options/check-options.js';
import type { Schema } from '../options/schema.js';
import { settingsOf, toColumns, toResult, type Result } from '../tables/result.js';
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
}

const INFER_OPTIONS: Schema<InferTopicsOptions> = { model: MODEL_OPTION, ...WORD_OPTIONS };

/**
 * Each patent's mix of topics, θ: `id`, `kind`, `domain`, `year`, `topic` and `share`, which is p(topic | patent).
 * The patents need not be those that the model was fitted on. One with none of its words has one row, of nulls.
 */
export async function inferTopics(patents: Patents, options: InferTopicsOptions): Promise<Result> {
  const model = checkModel(options?.model);
  const run = startCall('inferTopics', INFER_OPTIONS, options, settingsOf(model));
  noticeFitted(run);
  const corpus = await encodePatents(patents, { ...run, ...wordsFor(run, model) });
  const listed = corpus.patents.map((): { topic: number | null; share: number | null }[] => [
    { topic: null, share: null },
  ]);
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
      for (const mixture of mixtures) {
        const row = rows[next++];
        if (mixture) listed[row] = Array.from(mixture, (share, at) => ({ topic: at + 1, share }));
      }
    }
  }
  unread.notice(run);
  const rows = corpus.patents.flatMap(({ id, kind, year }, row) =>
    listed[row].map((entry) => ({ id, kind, domain: domainOf[row], year, ...entry })),
  );
  const columns = toColumns(rows, ['id', 'kind', 'domain', 'year', 'topic', 'share']);
  return toResult(columns, { ...model.about.settings, data: corpus.name }, run);
}
