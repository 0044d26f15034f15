import { indices } from '../collections/indices.js';
import { orderingOf } from './ordering.js';

/** A curve has a point for the top 0%, 5%, … 100% of the patents. */
export const ROC_STEPS = 20;
/** The paper's cut-offs, the top 20%, 40%, 60% and 80%, are every fourth of those. */
export const PAPER_STEP = 4;

/** The rates at each step. */
export interface Curve {
  truePositives: number[];
  falsePositives: number[];
}

/** One ranking's ROC curve, on one sample after another. The first `core` patents were kept; the rest lapsed. */
export class Roc {
  private readonly order: Int32Array;
  private readonly ends: Int32Array;
  /** For each run of tied scores, and after them all: how many core and how many lapsed patents precede it. */
  private readonly coreStarts: Int32Array;
  private readonly lapsedStarts: Int32Array;
  /** Entry i is the number of copies of the first i patents of `order`. */
  private readonly above: Int32Array;

  constructor(
    scores: Float64Array,
    private readonly core: number,
  ) {
    const { order, ends } = orderingOf(scores);
    this.ends = ends;
    this.order = new Int32Array(order.length);
    this.above = new Int32Array(order.length + 1);
    this.coreStarts = new Int32Array(ends.length + 1);
    this.lapsedStarts = new Int32Array(ends.length + 1).fill(core);
    this.useOrder(order);
  }

  /** Puts these patents in the ranking's places, best first. Its runs of ties stay. */
  useOrder(order: Int32Array): void {
    const { core, ends } = this;
    // Each class is listed on its own, best first, so that no loop over a sample has to ask for a patent's class.
    for (let run = 0, at = 0, nextCore = 0, nextLapsed = core; run < ends.length; run++) {
      for (; at < ends[run]; at++) this.order[order[at] < core ? nextCore++ : nextLapsed++] = order[at];
      this.coreStarts[run + 1] = nextCore;
      this.lapsedStarts[run + 1] = nextLapsed;
    }
  }

  useSample(copies: Int32Array): void {
    const { order, above } = this;
    for (let at = 0, sum = 0; at < order.length; at++) above[at + 1] = sum = (sum + copies[order[at]]) | 0;
  }

  exactArea(): number {
    const { above, coreStarts, lapsedStarts, core } = this;
    let twice = 0;
    for (let run = 1, coreBefore = 0, lapsedBefore = core; run < coreStarts.length; run++) {
      const coreAfter = above[coreStarts[run]];
      const lapsedAfter = above[lapsedStarts[run]];
      twice += (lapsedAfter - lapsedBefore) * (coreBefore + coreAfter);
      coreBefore = coreAfter;
      lapsedBefore = lapsedAfter;
    }
    return twice / (2 * core * (this.order.length - core));
  }

  /** A cut-off inside a run of ties takes its share of the run, which is the mean over the run's orders. */
  truePositiveRate(step: number): number {
    const { above, coreStarts, lapsedStarts, core } = this;
    const cutOff = (step * this.order.length) / ROC_STEPS;
    if (cutOff === 0) return 0;
    const before = (run: number): number => above[coreStarts[run]] + above[lapsedStarts[run]] - core;
    let run = 0;
    for (let next = coreStarts.length - 1; next - run > 1;) {
      const middle = (run + next) >>> 1;
      if (before(middle) < cutOff) run = middle;
      else next = middle;
    }
    const taken = (cutOff - before(run)) / (before(run + 1) - before(run));
    return ((1 - taken) * above[coreStarts[run]] + taken * above[coreStarts[run + 1]]) / core;
  }

  /** Whatever above the cut-off is not core has lapsed. */
  falsePositiveRate(step: number, truePositiveRate: number): number {
    const size = this.order.length;
    return ((step * size) / ROC_STEPS - truePositiveRate * this.core) / (size - this.core);
  }

  areaThroughCutOffs(): number {
    let area = 0;
    for (let step = PAPER_STEP, x = 0, y = 0; step <= ROC_STEPS; step += PAPER_STEP) {
      const nextY = this.truePositiveRate(step);
      const nextX = this.falsePositiveRate(step, nextY);
      area += ((nextX - x) * (y + nextY)) / 2;
      x = nextX;
      y = nextY;
    }
    return area;
  }

  curve(): Curve {
    const truePositives = indices(ROC_STEPS + 1).map((step) => this.truePositiveRate(step));
    return { truePositives, falsePositives: truePositives.map((rate, step) => this.falsePositiveRate(step, rate)) };
  }
}
