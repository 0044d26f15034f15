import { writeAtomically } from '../store/atomic.js';
import { RowEncoder } from '../store/tables/delimited.js';
import { indices } from '../collections/indices.js';
import { writeChunks } from '../store/write-chunks.js';
import { checkModel, type TopicModel } from './model.js';

/** Writes `model.weights()` as CSV without building it: it has millions of rows, and would take longer than the fit. */
export async function writeWeights(model: TopicModel, path: string): Promise<void> {
  const { domains, goesByDomain } = checkModel(model);
  const first = (cell: string): string[] => (goesByDomain ? [cell] : []);
  function* chunks(): Generator<Buffer> {
    const encoder = new RowEncoder(',');
    yield encoder.line([...first('domain'), 'topic', 'term', 'probability']);
    for (const { name, terms, phi, topicCount } of domains) {
      const topics = indices(topicCount).map((topic) => [...first(name), topic + 1]);
      yield* encoder.encodeMatrix(topics, terms, phi);
    }
  }
  await writeAtomically(path, (partial) => writeChunks(chunks(), partial));
}
