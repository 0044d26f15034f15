import { warmPool } from '../compute/pool.js';
import { mapTask } from '../compute/tasks.js';
import { withinMemory, type MemoryCost } from '../memory/budget.js';
import { TEXT_FIELDS, type Patents } from '../corpus/patent.js';
import { infoMaker } from '../corpus/patent-info.js';
import { toSource } from '../corpus/source.js';
import { openEmbeddings } from '../embeddings/open-embeddings.js';
import type { EmbeddingOptions } from '../embeddings/options.js';
import { startMeter } from '../run/progress.js';
import { startRun } from '../run/run.js';
import type { WordRequest } from '../text/read-words.js';
import { Vocabulary } from '../text/vocabulary.js';
import { Corpus, type PatentInfo } from './corpus.js';
import type { CodedText } from './depth.js';
import { settleWords, type WordOptions } from './options.js';
import { readBatchTask } from './read-batch.js';

/** Of the coded words, and what is kept of each patent beside them. */
export const CODING_COST: MemoryCost = {
  heapPerPatent: 650,
  perPatent: 0,
  perCharacter: 0.3,
  wayOut: 'Or take some classes or years at a time, with `classes` or `years`.',
};

const FIELDS = TEXT_FIELDS.length;
const MOST_NAMED = 5;

/** Among patents with English abstracts, an English title is too little to judge a foreign patent by. */
function dropForeignTitles(texts: CodedText[], foreign: number[]): void {
  const hasMore = ({ tokens, fieldLengths }: CodedText): boolean => tokens.length > fieldLengths[0];
  if (foreign.length === 0 || 2 * texts.filter(hasMore).length < texts.length) return;
  for (const row of foreign) {
    if (!hasMore(texts[row])) texts[row] = { tokens: new Uint32Array(), fieldLengths: new Uint32Array(FIELDS) };
  }
}

/** Reads patents batch by batch and keeps their words as numbers, which take a fraction of the text's memory. */
export async function encodePatents(
  patents: Patents | Corpus,
  options: WordOptions & EmbeddingOptions = {},
): Promise<Corpus> {
  if (patents instanceof Corpus) return patents;
  const run = startRun(options);
  if (!run.cluster) warmPool(Math.min(run.threads, 2));
  const source = withinMemory(toSource(patents), CODING_COST);
  const settings = settleWords(options);
  const isRead = TEXT_FIELDS.map((field) => settings.fields?.includes(field) ?? true);
  const infos: PatentInfo[] = [];
  const infoOf = infoMaker();
  const embeddings = await openEmbeddings(options, settings.fields, run);

  async function* batches(): AsyncGenerator<WordRequest> {
    for await (const batch of source.batches(run)) {
      for (const patent of batch) infos.push(infoOf(patent));
      if (embeddings) batch.forEach(embeddings.read);
      const texts = batch.flatMap((patent) => TEXT_FIELDS.map((field, at) => (isRead[at] && patent[field]) || ''));
      if (texts.length > 0) yield { texts, settings };
    }
  }

  const meter = startMeter(run, 'Reading words');
  const vocabulary = new Vocabulary();
  const texts: CodedText[] = [];
  const foreign: number[] = [];
  for await (const { spellings, tokens, lengths, ...batch } of mapTask(readBatchTask, batches(), run)) {
    vocabulary.adopt(spellings.split('\n').slice(0, -1), tokens);
    for (const patent of batch.foreign) foreign.push(texts.length + patent);
    for (let field = 0, start = 0; field < lengths.length; field += FIELDS) {
      const fieldLengths = lengths.subarray(field, field + FIELDS);
      const end = fieldLengths.reduce((sum, length) => sum + length, start);
      texts.push({ tokens: tokens.subarray(start, end), fieldLengths });
      start = end;
    }
    meter.advance(lengths.length / FIELDS);
  }
  meter.finish();
  dropForeignTitles(texts, foreign);
  const ids = foreign.slice(0, MOST_NAMED).map((row) => infos[row].id);
  if (foreign.length > 0) run.notify('words-not-english', { count: foreign.length, ids });
  await embeddings?.finish(infos, (row) => texts[row].tokens.length > 0);
  return new Corpus(source.name, infos, vocabulary.words, texts, settings, new Set(foreign));
}
