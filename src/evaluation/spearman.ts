import type { Ordering } from './ordering.js';

/** Below this, a ranking is taken to say nothing that length does not. */
const NO_VARIANCE_LEFT = 1e-9;

/** Correlates rankings with the citations of one year's patents, on one sample of them after another. */
export class RankCorrelation {
  /** Spearman's coefficient of the last ranking measured; 0 for one that ties all patents. */
  spearman = 0;
  /** The same with length held equal: the partial rank correlation. */
  lengthControlled = 0;

  /** Three for each patent: its copies, and those times its standardised citation rank and length rank. */
  private readonly terms: Float64Array;
  private citationsWithLength = 0;

  constructor(
    private readonly citations: Ordering,
    private readonly lengths: Ordering,
  ) {
    this.terms = new Float64Array(3 * citations.order.length);
  }

  useSample(copies: Int32Array): void {
    for (let patent = 0; patent < copies.length; patent++) this.terms[3 * patent] = copies[patent];
    this.storeRanks(this.citations, 1);
    this.storeRanks(this.lengths, 2);
    this.measure(this.lengths);
    this.citationsWithLength = this.spearman;
  }

  measure({ order, ends }: Ordering): void {
    const { terms, citationsWithLength } = this;
    let left = order.length / 2;
    let squares = 0;
    let withCitations = 0;
    let withLength = 0;
    for (let run = 0, at = 0; run < ends.length; run++) {
      let tied = 0;
      let citations = 0;
      let length = 0;
      for (const end = ends[run]; at < end; at++) {
        const term = 3 * order[at];
        tied += terms[term];
        citations += terms[term + 1];
        length += terms[term + 2];
      }
      const rank = left - 0.5 * tied;
      left -= tied;
      squares += tied * rank * rank;
      withCitations += rank * citations;
      withLength += rank * length;
    }
    const scale = inverseRoot(squares);
    this.spearman = scale * withCitations;
    const unexplained = (1 - (scale * withLength) ** 2) * (1 - citationsWithLength ** 2);
    this.lengthControlled = inverseRoot(unexplained) * (this.spearman - scale * withLength * citationsWithLength);
  }

  /** Fills one of each patent's terms from its average rank, centred and scaled to unit sum of squares. */
  private storeRanks({ order, ends }: Ordering, slot: number): void {
    const { terms } = this;
    let left = order.length / 2;
    let squares = 0;
    for (let run = 0, from = 0; run < ends.length; from = ends[run++]) {
      let tied = 0;
      for (let at = from; at < ends[run]; at++) tied += terms[3 * order[at]];
      const rank = left - 0.5 * tied;
      left -= tied;
      squares += tied * rank * rank;
      for (let at = from; at < ends[run]; at++) terms[3 * order[at] + slot] = terms[3 * order[at]] * rank;
    }
    const scale = inverseRoot(squares);
    for (let term = slot; term < terms.length; term += 3) terms[term] *= scale;
  }
}

function inverseRoot(variance: number): number {
  return variance > NO_VARIANCE_LEFT ? 1 / Math.sqrt(variance) : 0;
}
