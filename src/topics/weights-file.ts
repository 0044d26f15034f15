import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { openKernel } from '../compute/wasm.js';
import { writeAtomically } from '../store/atomic.js';
import { guardText } from '../store/cell-text.js';
import { quoted } from '../store/tables/delimited.js';
import { indices } from '../collections/indices.js';
import type { DomainTopics } from './fit-domain.js';
import { checkModel, type TopicModel } from './model.js';

interface WeightsFunctions {
  print(...numbers: number[]): number;
}

const ROWS_AT_ONCE = 50_000;
/** A probability, a line feed, and room for the kernel to copy whole vectors. */
const ROW_END_BYTES = 32;

const cell = (text: string): string => `${quoted(guardText(text))},`;

function* printRows({ name, terms, phi, topicCount }: DomainTopics, namesDomain: boolean): Generator<Uint8Array> {
  const heads = indices(topicCount).map((topic) => `${namesDomain ? cell(name) : ''}${topic + 1},`);
  const step = Math.ceil(ROWS_AT_ONCE / topicCount);
  for (let first = 0; first < terms.length; first += step) {
    const kernel = openKernel<WeightsFunctions>('weights');
    const [topics, words] = [heads, terms.slice(first, first + step).map(cell)].map((cells) => {
      const starts = new Uint32Array(cells.length + 1);
      starts[0] = kernel.put(Buffer.from(cells.join('')));
      cells.forEach((text, at) => (starts[at + 1] = starts[at] + Buffer.byteLength(text)));
      return { count: cells.length, bytes: starts[cells.length] - starts[0], starts: kernel.put(starts) };
    });
    const probabilities = kernel.put(phi.subarray(first * topicCount, (first + step) * topicCount));
    const text = kernel.reserve(words.count * (topics.bytes + topicCount * ROW_END_BYTES) + topicCount * words.bytes);
    const size = kernel.call.print(topics.starts, topicCount, words.starts, words.count, probabilities, text);
    yield kernel.view(Uint8Array, text, size).slice();
  }
}

/** Writes `model.weights()` as CSV without building it: it has millions of rows, and would take longer than the fit. */
export async function writeWeights(model: TopicModel, path: string): Promise<void> {
  const { domains } = checkModel(model);
  function* chunks(): Generator<string | Uint8Array> {
    yield `${domains.length > 1 ? 'domain,' : ''}topic,term,probability\n`;
    for (const topics of domains) yield* printRows(topics, domains.length > 1);
  }
  await writeAtomically(path, (partial) => pipeline(chunks(), createWriteStream(partial, { highWaterMark: 1 << 23 })));
}
