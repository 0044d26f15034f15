import { sharedArray } from '../compute/arrays.js';
import { createRandom, deriveSeed, shuffle } from '../compute/random.js';
import { runTask } from '../compute/tasks.js';
import { loadTensors, type Tensor, type Tensors } from '../compute/tensors.js';
import { startMeter } from '../run/progress.js';
import type { Run } from '../run/run.js';
import { indices } from '../collections/indices.js';
import type { Bags } from '../words/documents.js';
import { gibbs } from './gibbs.js';
import { makeShard, type Shard } from './shards.js';
import type { Engine, Fall, Lda, ShardState, Workload } from './sweep.js';
import { variational } from './variational.js';

export const engines = { variational, gibbs };
/** An engine that fits LDA. */
export type EngineName = keyof typeof engines;

export interface CountsRequest {
  bags: Bags;
  /** The number of terms in the bags. The model has the first `lda.termCount` of them. */
  allTerms: number;
  lda: Lda;
  engine: EngineName;
  sweeps: number;
}

export interface FittedCounts {
  /** How many tokens of each term (row) belong to each topic (column). */
  counts: Float32Array;
  sweeps: number;
  /** Null from an engine that makes a fixed number of sweeps. */
  converged: boolean | null;
  /** The sweep that made the fit worse, if one did. */
  fall?: Fall;
}

const MOST_SHARDS = 16;
/** Each shard costs a copy of the model in every merge, so it must have this many entries for each of its rows. */
const ENTRIES_PER_TERM = 40;
const FEWEST_ENTRIES_TO_SPLIT = 100_000;

/** Depends on the corpus alone, so that any number of threads gives the same model. */
export function countShards(entryCount: number, termCount: number): number {
  if (entryCount < FEWEST_ENTRIES_TO_SPLIT) return 1;
  const affordable = Math.min(entryCount / (ENTRIES_PER_TERM * termCount), entryCount / FEWEST_ENTRIES_TO_SPLIT);
  return Math.min(Math.max(2 ** Math.floor(Math.log2(affordable)), 2), MOST_SHARDS);
}

/** Adds the documents that have words, in random order, each to the shard that is smallest so far. */
function splitIntoShards({ bags, allTerms, lda }: CountsRequest, seed: number): Shard[] {
  const sizeOf = (document: number): number => bags.starts[document + 1] - bags.starts[document];
  const parts = indices(countShards(bags.terms.length, lda.termCount)).map(() => ({
    size: 0,
    documents: [] as number[],
  }));
  const withWords = indices(bags.starts.length - 1).filter((document) => sizeOf(document) > 0);
  for (const document of shuffle(withWords, createRandom(seed))) {
    const smallest = parts.reduce((least, part) => (part.size < least.size ? part : least));
    smallest.documents.push(document);
    smallest.size += sizeOf(document);
  }
  const termOf = Int32Array.from({ length: allTerms }, (_, term) => (term < lda.termCount ? term : -1));
  return parts.map(({ documents }) => makeShard(bags, documents, termOf)).filter(({ tokenCount }) => tokenCount > 0);
}

/** Adds one array at a time: elementwise sums in a fixed order have the same bits on every backend. */
function addAll(tf: Tensors, start: Tensor, parts: (Float32Array | Tensor)[]): Tensor {
  return parts.reduce<Tensor>((sum, part) => {
    const next = tf.add(sum, part);
    sum.dispose();
    return next;
  }, start);
}

/** Fits LDA: the shards are swept side by side, and a tensor sum of their changes gives the next model. */
export async function fitCounts(request: CountsRequest, run: Run): Promise<FittedCounts> {
  const { lda, sweeps } = request;
  const engine: Engine<unknown> = engines[request.engine];
  const shards = splitIntoShards(request, run.seed);
  const total = (sizeOf: (shard: Shard) => number): number => shards.reduce((sum, shard) => sum + sizeOf(shard), 0);
  const workload: Workload = {
    documentCount: total((shard) => shard.lengths.length),
    entryCount: total((shard) => shard.terms.length),
    tokenCount: total((shard) => shard.tokenCount),
    shardCount: shards.length,
  };
  const model = sharedArray(Float32Array, lda.termCount * lda.width);
  const states: ShardState<unknown>[] = shards.map((shard) => ({
    memory: engine.newMemory(shard, lda),
    change: sharedArray(Float32Array, model.length),
  }));

  const tf = await loadTensors();
  const meter = startMeter(run, 'Fitting topics');
  const averagedFrom = sweeps - Math.round(sweeps * engine.averaged);
  const history: number[] = [];
  let left = sweeps;
  let merged = tf.zeros([model.length]);
  let summed = tf.zeros([averagedFrom < sweeps ? model.length : 1]);
  try {
    for (let sweep = 0; sweep < sweeps && left > 0; sweep++) {
      const swept = shards.slice(0, sweep === 0 ? 1 : undefined);
      const outputs = await Promise.all(
        swept.map((shard, at) => {
          const seed = deriveSeed(run.seed, sweep, at);
          return runTask(engine.task, { ...states[at], lda, workload, shard, model, sweep, seed }, run);
        }),
      );
      outputs.forEach(({ memory, change }, at) => (states[at] = { memory, change }));
      merged = tf.tidy(() =>
        addAll(
          tf,
          merged,
          outputs.map(({ change }) => change),
        ),
      );
      if (sweep >= averagedFrom) summed = addAll(tf, summed, [merged]);
      model.set(merged.dataSync());

      history.push(outputs.reduce((sum, { logLikelihood }) => sum + logLikelihood, 0) / workload.tokenCount);
      left = engine.sweepsLeft?.(history, workload, lda) ?? left;
      meter.advance(1, Math.min(sweep + 1 + left, sweeps));
    }
    if (averagedFrom < sweeps) model.set(tf.tidy(() => tf.mul(summed, 1 / (sweeps - averagedFrom)).dataSync()));
  } finally {
    tf.dispose([merged, summed]);
  }
  meter.finish();
  const converged = engine.sweepsLeft ? left === 0 : null;
  return { counts: model, sweeps: history.length, converged, fall: engine.worstFall?.(history, workload, lda) };
}
