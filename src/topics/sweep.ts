import type { Kernel } from '../compute/wasm.js';
import type { Task } from '../run/task.js';
import type { Shard } from './shards.js';

/** The size and priors of a model. Its counts are a matrix with a row for each term and `width` columns. */
export interface Lda {
  termCount: number;
  topicCount: number;
  /** `topicCount` rounded up to pairs of SIMD vectors. */
  width: number;
  alpha: number;
  beta: number;
}

/** The size of the documents that are being fitted. */
export interface Workload {
  documentCount: number;
  entryCount: number;
  tokenCount: number;
  shardCount: number;
}

/** What a shard keeps from one sweep to the next. A sweep overwrites both, which spares threads any copying. */
export interface ShardState<Memory> {
  /** The engine's own record of the shard's documents. */
  memory: Memory;
  /** What the sweep adds to the model's counts. */
  change: Float32Array;
}

export interface SweepInput<Memory> extends ShardState<Memory> {
  lda: Lda;
  workload: Workload;
  shard: Shard;
  /** The whole model's counts before the sweep. */
  model: Float32Array;
  /** From 0. Only one shard makes sweep 0, so that all go on from the same topics. */
  sweep: number;
  seed: number;
}

export interface SweepOutput<Memory> extends ShardState<Memory> {
  /** The natural log of the probability of the shard's words, if the engine tracks it. */
  logLikelihood: number;
}

/** A sweep, numbered from 1, and the log-likelihood per token that it lost. */
export interface Fall {
  sweep: number;
  fall: number;
}

/** A way to fit LDA by sweeping shards apart and then merging their changes. */
export interface Engine<Memory> {
  task: Task<SweepInput<Memory>, SweepOutput<Memory>>;
  newMemory(shard: Shard, lda: Lda): Memory;
  /** The most sweeps, unless the user says otherwise. */
  sweeps: number;
  /** The share of the sweeps, at the end, whose counts are averaged. */
  averaged: number;
  /** Sweeps still needed, going by the log-likelihood per token after each so far; 0 is converged. */
  sweepsLeft?(history: number[], workload: Workload, lda: Lda): number;
  /** The sweep that lost the most log-likelihood, if it lost more than the engine's tolerance. */
  worstFall?(history: number[], workload: Workload, lda: Lda): Fall | undefined;
}

export interface MatrixFunctions {
  addRows(matrix: number, rowCount: number, rowBytes: number, totals: number): void;
  subtract(after: number, afterScale: number, before: number, beforeScale: number, bytes: number): void;
}

export const widthOf = (topicCount: number): number => 8 * Math.ceil(topicCount / 8);

/** Fills `change` with (the counts at `after` / `scale` − the model's counts) × `share`. */
export function writeChange(
  kernel: Kernel<MatrixFunctions>,
  after: number,
  { model, change }: SweepInput<unknown>,
  { scale = 1, share = 1 } = {},
): void {
  const PIECE = 16_384; // Floats: small enough to stay in cache between the three steps.
  const before = kernel.reserve(4 * PIECE);
  for (let at = 0; at < model.length; at += PIECE) {
    const piece = model.subarray(at, at + PIECE);
    kernel.view(Float32Array, before, piece.length).set(piece);
    kernel.call.subtract(after + 4 * at, share / scale, before, share, piece.byteLength);
    change.set(kernel.view(Float32Array, after + 4 * at, piece.length), at);
  }
}
