import { sharedArray } from '../compute/arrays.js';
import { createRandom } from '../compute/random.js';
import { defineTask } from '../run/task.js';
import { DocumentKernel } from './document-kernel.js';
import { writeChange, type Engine, type Lda, type SweepInput, type SweepOutput, type Workload } from './sweep.js';

/** The first counts are each word's frequency spread evenly over the topics, give or take this share. */
const START_NOISE = 0.3;
/** In the first sweep, the model remembers about this many documents for each topic. */
const FIRST_MEMORY = 6;
/** A short document gets one pass, which leaves its mix too even. Leaving out more than a word's own token mends that. */
const EXCLUSION = 1.5;
const MOST_FORGETTING = 32;
/** In the first sweeps, a long document starts afresh too, with this many passes. */
const FRESH_SWEEPS = 2;
const FRESH_PASSES = 6;

/**
 * In a long document one token hardly moves the mix, which takes many passes to find: it resumes from the last
 * sweep's counts. A short one starts afresh, so that it never clings to an early guess.
 */
const isLong = (length: number, { topicCount }: Lda): boolean => length > 200 + 4 * topicCount;

/** How many times over a sweep forgets the counts before it: often at first, while topics form, and then once. */
function forgetting({ sweep, workload, lda }: SweepInput<unknown>): number {
  const first = Math.min(
    workload.documentCount / workload.shardCount / (FIRST_MEMORY * lda.topicCount),
    MOST_FORGETTING,
  );
  return 1 + Math.max(first - 1, 0) / (1 + sweep) ** 1.5;
}

function startingCounts({ shard, lda, workload, seed }: SweepInput<unknown>): Float32Array {
  const frequencies = new Float64Array(lda.termCount);
  for (let entry = 0; entry < shard.terms.length; entry++) frequencies[shard.terms[entry]] += shard.counts[entry];
  const counts = new Float32Array(lda.termCount * lda.width);
  const random = createRandom(seed);
  frequencies.forEach((frequency, term) => {
    const even = (frequency * workload.tokenCount) / shard.tokenCount / lda.topicCount;
    for (let topic = 0; topic < lda.topicCount; topic++) {
      counts[term * lda.width + topic] = even * (1 + START_NOISE * (2 * random() - 1));
    }
  });
  return counts;
}

/**
 * Updates a copy of the model after every document, as if the shard were the whole corpus. Rather than shrink all
 * old counts each time, it gives each document more weight than the last and divides once at the end.
 */
function sweepVariational(input: SweepInput<Float32Array>): SweepOutput<Float32Array> {
  const { lda, shard, memory, change, workload, sweep } = input;
  const documents = new DocumentKernel(lda, sweep === 0 ? startingCounts(input) : input.model, shard);
  const { kernel } = documents;
  const row = 4 * lda.width;
  const [kept, zeros, scratch] = [kernel.put(memory), kernel.zeros(row), kernel.zeros(row)];
  const pace = forgetting(input) / shard.tokenCount;

  let scale = 1;
  let ownCounts = kept;
  let logLikelihood = 0;
  shard.lengths.forEach((length, document) => {
    if (length === 0) return;
    const long = isLong(length, lda);
    const resumes = long && sweep >= FRESH_SWEEPS;
    const passes = resumes ? 0 : long ? FRESH_PASSES : 1;
    let logWeight = documents.open(document, resumes ? ownCounts : zeros, lda.beta * scale);
    for (let pass = 0; pass < passes; pass++) logWeight = documents.refine(long ? 1 : EXCLUSION);
    logLikelihood += logWeight * Math.LN2 - length * Math.log(length + lda.topicCount * lda.alpha);

    const growth = scale * Math.expm1(pace * length);
    documents.report(long ? ownCounts : scratch);
    documents.learn(long ? ownCounts : scratch, (growth * workload.tokenCount) / length);
    scale += growth;
    if (long) ownCounts += row;
  });

  memory.set(kernel.view(Float32Array, kept, memory.length));
  writeChange(kernel, documents.model, input, {
    scale,
    share: sweep === 0 ? 1 : shard.tokenCount / workload.tokenCount,
  });
  return { memory, change, logLikelihood };
}

export const sweepVariationalTask = defineTask(import.meta.url, 'sweepVariationalTask', sweepVariational, {
  transient: true,
});

const FEWEST_SWEEPS = 5;

/**
 * Converged is a sweep that gains less than this in log-likelihood per token. More topics have more to gain in all,
 * and small corpora can afford to go on for longer.
 */
function tolerance({ entryCount }: Workload, { topicCount }: Lda): number {
  return Math.min(topicCount / 4000, 0.015) * Math.min(Math.max(entryCount / 500_000, 0.02), 1);
}

/** Online collapsed variational Bayes in each shard, with the shards' models averaged after every sweep. */
export const variational: Engine<Float32Array> = {
  task: sweepVariationalTask,
  newMemory: (shard, lda) =>
    sharedArray(Float32Array, lda.width * shard.lengths.filter((length) => isLong(length, lda)).length),
  sweeps: 100,
  averaged: 0,
  sweepsLeft(history, workload, lda) {
    if (history.length < FEWEST_SWEEPS) return 2 * FEWEST_SWEEPS - history.length;
    // A fall is no convergence either: the fit goes on, and `worstFall` reports it.
    const change = Math.abs(history[history.length - 1] - history[history.length - 2]);
    // Gains fall roughly with the square of the sweep's number.
    return Math.max(Math.ceil(history.length * (Math.sqrt(change / tolerance(workload, lda)) - 1)), 0);
  },
  worstFall(history, workload, lda) {
    // The first sweep covers one shard only, so the second is not compared with it.
    const falls = history.slice(2).map((after, at) => ({ sweep: at + 3, fall: history[at + 1] - after }));
    return falls.filter(({ fall }) => fall > tolerance(workload, lda)).sort((a, b) => b.fall - a.fall)[0];
  },
};
