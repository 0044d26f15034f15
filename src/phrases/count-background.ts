import { mapTask } from '../compute/tasks.js';
import { InputError } from '../run/errors.js';
import { startMeter } from '../run/progress.js';
import type { Run } from '../run/run.js';
import { Vocabulary } from '../text/vocabulary.js';
import { Background } from './background.js';
import { Tally } from './tally.js';
import { countWordsTask } from './word-tally.js';

const BATCH_CHARACTERS = 2e6;

async function* inBatches(texts: Iterable<string> | AsyncIterable<string>): AsyncGenerator<string[]> {
  let batch: string[] = [];
  let size = 0;
  for await (const text of texts) {
    batch.push(text);
    if ((size += text.length) < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Counts the lemmas of some documents. */
export async function countBackground(
  texts: Iterable<string> | AsyncIterable<string>,
  name: string,
  run: Run,
): Promise<Background> {
  const meter = startMeter(run, 'Counting the background');
  const vocabulary = new Vocabulary();
  const tally = new Tally();
  let documents = 0;
  let wordCount = 0;
  for await (const batch of mapTask(countWordsTask, inBatches(texts), run)) {
    batch.words.forEach((word, at) => {
      tally.add(vocabulary.add(word), batch.counts[at], batch.documentCounts[at]);
      wordCount += batch.counts[at];
    });
    documents += batch.documents;
    meter.advance(batch.documents);
  }
  meter.finish();
  if (wordCount === 0) throw new InputError(`The background ${name} has no words. Give a file or a folder of text.`);
  const { words } = vocabulary;
  return new Background({ name, documents, wordCount, words: words.join('\n'), ...tally.toColumns(words.length) });
}
