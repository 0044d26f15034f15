import { openKernel, type Kernel } from '../compute/wasm.js';
import type { Shard } from './shards.js';
import type { Lda, MatrixFunctions } from './sweep.js';

interface VariationalFunctions extends MatrixFunctions {
  configure(model: number, rows: number, rowBytes: number): void;
  open(terms: number, counts: number, entries: number, earlier: number, beta: number, vocabularyPrior: number): number;
  refine(terms: number, counts: number, entries: number, beta: number, exclusion: number): number;
  report(target: number): number;
  learn(terms: number, counts: number, entries: number, reported: number, weight: number): void;
}

/** `assembly/variational.ts`, loaded with a model's counts and a shard. One document is open at a time. */
export class DocumentKernel {
  readonly kernel: Kernel<VariationalFunctions> = openKernel('variational');
  /** The address of the model's counts. */
  readonly model: number;
  private readonly terms: number;
  private readonly counts: number;
  /** The open document: its terms, counts and number of entries, and the β in force. */
  private words: [number, number, number] = [0, 0, 0];
  private beta = 0;

  constructor(
    private readonly lda: Lda,
    model: Float32Array,
    private readonly shard: Shard,
  ) {
    const { kernel } = this;
    const row = 4 * lda.width;
    const longest = shard.lengths.reduce((most, _, at) => Math.max(most, shard.starts[at + 1] - shard.starts[at]), 0);
    this.model = kernel.put(model);
    this.terms = kernel.put(shard.terms);
    this.counts = kernel.put(shard.counts);
    const rows = kernel.reserve(5 * row + longest * (row + 16));
    kernel
      .view(Float32Array, rows, 2 * lda.width)
      .fill(0)
      .fill(lda.alpha, 0, lda.topicCount);
    kernel.call.addRows(this.model, lda.termCount, row, rows + row);
    kernel.call.configure(this.model, rows, row);
  }

  /** Starts on a document from its counts by topic at `earlier`. Gives log₂ of its words' weight. */
  open(document: number, earlier: number, beta: number): number {
    const first = this.shard.starts[document];
    this.words = [this.terms + 4 * first, this.counts + 4 * first, this.shard.starts[document + 1] - first];
    this.beta = beta;
    return this.kernel.call.open(...this.words, earlier, beta, beta * this.lda.termCount);
  }

  /** One CVB0 pass over the open document. Gives log₂ of its words' weight. */
  refine(exclusion = 1): number {
    return this.kernel.call.refine(...this.words, this.beta, exclusion);
  }

  /** Writes its counts by topic over those at `target`, and gives how many tokens moved. */
  report(target: number): number {
    return this.kernel.call.report(target);
  }

  learn(reported: number, weight: number): void {
    this.kernel.call.learn(...this.words, reported, weight);
  }
}
