import { sharedArray } from '../compute/arrays.js';
import { deriveSeed } from '../compute/random.js';
import { openKernel } from '../compute/wasm.js';
import { defineTask } from '../run/task.js';
import { writeChange, type Engine, type MatrixFunctions, type SweepInput, type SweepOutput } from './sweep.js';

/** See `assembly/gibbs.ts` for the arguments. */
interface GibbsFunctions extends MatrixFunctions {
  assign(...numbers: number[]): void;
  sweep(...numbers: number[]): void;
}

/** A token's topic until its shard's first sweep. */
const UNASSIGNED = 0xffff;
/** Topics form sooner among few documents, so the first shard grows through these fractions of itself. */
const GROWTH = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];
const FEWEST_DOCUMENTS_PER_TOPIC = 5;
/** The sampling that follows each arrival of random topics, in sweeps of the whole shard. */
const SETTLING = 4;

/** Draws a topic for each token of a shard, given the topics of all the others. */
function sweepGibbs(input: SweepInput<Uint16Array>): SweepOutput<Uint16Array> {
  const { shard, memory, change } = input;
  const { termCount, topicCount, width, alpha, beta } = input.lda;
  const kernel = openKernel<GibbsFunctions>('gibbs');
  const [model, starts, terms, counts, topics] = [input.model, shard.starts, shard.terms, shard.counts, memory].map(
    (values) => kernel.put(values),
  );
  const row = 4 * width;
  const scratch = kernel.reserve(5 * row);
  let draws = 0;
  const nextSeed = (): number => deriveSeed(input.seed, draws++);

  const assign = (from: number, to: number): void => {
    const [first, end] = [shard.starts[from], shard.starts[to]];
    const token = shard.lengths.subarray(0, from).reduce((sum, length) => sum + length, 0);
    kernel.call.assign(
      terms + 4 * first,
      counts + 4 * first,
      end - first,
      topics + 2 * token,
      model,
      row,
      topicCount,
      nextSeed(),
    );
  };
  const sample = (documents: number, times: number): void => {
    kernel.view(Float32Array, scratch + row, width).fill(termCount * beta);
    kernel.call.addRows(model, termCount, row, scratch + row);
    for (let time = 0; time < times; time++) {
      kernel.call.sweep(
        starts,
        terms,
        counts,
        documents,
        topics,
        model,
        scratch,
        row,
        topicCount,
        alpha,
        beta,
        nextSeed(),
      );
    }
  };

  const all = shard.lengths.length;
  if (memory[0] !== UNASSIGNED) sample(all, 1);
  else {
    let present = 0;
    for (const fraction of input.sweep === 0 ? GROWTH : [1]) {
      if (fraction < 1 && fraction * all < FEWEST_DOCUMENTS_PER_TOPIC * topicCount) continue;
      assign(present, (present = Math.ceil(fraction * all)));
      sample(present, SETTLING / fraction);
    }
  }
  memory.set(kernel.view(Uint16Array, topics, memory.length));
  writeChange(kernel, model, input);
  return { memory, change, logLikelihood: NaN };
}

export const sweepGibbsTask = defineTask(import.meta.url, 'sweepGibbsTask', sweepGibbs, { transient: true });

/** AD-LDA (Newman et al. 2009): collapsed Gibbs sampling in each shard, with the counts merged after every sweep. */
export const gibbs: Engine<Uint16Array> = {
  task: sweepGibbsTask,
  newMemory: (shard) => sharedArray(Uint16Array, shard.tokenCount).fill(UNASSIGNED),
  sweeps: 100,
  averaged: 0.3,
};
