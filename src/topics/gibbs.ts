import { sharedArray } from '../compute/arrays.js';
import { openKernel } from '../compute/wasm.js';
import { defineTask } from '../run/task.js';
import { writeChange, type Engine, type MatrixFunctions, type SweepInput, type SweepOutput } from './sweep.js';

/** See `assembly/gibbs.ts` for the arguments. */
interface GibbsFunctions extends MatrixFunctions {
  assign(...numbers: number[]): void;
  sweep(...numbers: number[]): void;
}

/** Draws a topic for each token of a shard: at random in the first sweep, and then given all the others. */
function sweepGibbs(input: SweepInput<Uint16Array>): SweepOutput<Uint16Array> {
  const { shard, memory, change, seed } = input;
  const { termCount, topicCount, width, alpha, beta } = input.lda;
  const kernel = openKernel<GibbsFunctions>('gibbs');
  const [model, starts, terms, counts, topics] = [input.model, shard.starts, shard.terms, shard.counts, memory].map(
    (values) => kernel.put(values),
  );
  const row = 4 * width;
  if (input.sweep === 0) {
    kernel.call.assign(terms, counts, shard.terms.length, topics, model, row, topicCount, seed);
  } else {
    const scratch = kernel.reserve(5 * row);
    kernel.view(Float32Array, scratch + row, width).fill(termCount * beta);
    kernel.call.addRows(model, termCount, row, scratch + row);
    kernel.call.sweep(
      starts,
      terms,
      counts,
      shard.lengths.length,
      topics,
      model,
      scratch,
      row,
      topicCount,
      alpha,
      beta,
      seed,
    );
  }
  memory.set(kernel.view(Uint16Array, topics, memory.length));
  writeChange(kernel, model, input);
  return { memory, change, logLikelihood: NaN };
}

export const sweepGibbsTask = defineTask(import.meta.url, 'sweepGibbsTask', sweepGibbs, { transient: true });

/** AD-LDA (Newman et al. 2009): collapsed Gibbs sampling in each shard, with the counts merged after every sweep. */
export const gibbs: Engine<Uint16Array> = {
  task: sweepGibbsTask,
  newMemory: (shard) => sharedArray(Uint16Array, shard.tokenCount),
  startsAlone: false,
  sweeps: 200,
  averaged: 0.1,
};
