import { defineTask } from '../run/task.js';
import { orderingOf, type Ordering } from './ordering.js';
import { samplesOf, widenForSmallSample, type Draws } from './resample.js';

/** A curve has a point for the top 0%, 5%, … 100% of the patents. */
export const ROC_STEPS = 20;
/** The paper's cut-offs, the top 20%, 40%, 60% and 80%, are every fourth of those. */
export const PAPER_STEP = 4;

/** One method's scores of patents whose fate is known: first the `core` ones that were kept, then those that lapsed. */
export interface MaintainedPool {
  core: number;
  scores: Float64Array;
  resamples: number;
  seed: number;
}

/** The true-positive and false-positive rates at each step, and the area under the whole curve. */
export interface Curve {
  truePositives: number[];
  falsePositives: number[];
  area: number;
}

export interface RocVerdict {
  /** By trapezoids through the paper's four cut-offs. */
  auc: Draws;
  /** The chance that a kept patent outranks a lapsed one, ties counting half. */
  exactAuc: Draws;
  curve: Curve;
}

export const rocTask = defineTask(import.meta.url, 'rocTask', measureMaintenance);

function measureMaintenance({ core, scores, resamples, seed }: MaintainedPool): RocVerdict {
  const classSizes = [core, scores.length - core];
  const ranking = orderingOf(scores);
  const curves = Array.from(samplesOf(classSizes, resamples, seed), (copies) => traceCurve(ranking, copies, core));
  const widened = (areas: number[]): Draws => widenForSmallSample(Float64Array.from(areas), Math.min(...classSizes));
  return {
    auc: widened(curves.map(areaThroughCutOffs)),
    exactAuc: widened(curves.map(({ area }) => area)),
    curve: curves[0],
  };
}

/** A cut-off inside a run of ties takes its share of the run, which is the mean over the run's orders. */
function traceCurve({ order, ends }: Ordering, copies: Int32Array, core: number): Curve {
  const lapsed = order.length - core;
  const truePositives = [0];
  const falsePositives = [0];
  let cutOff = order.length / ROC_STEPS;
  let pairs = 0;
  for (let run = 0, at = 0, above = 0, coreAbove = 0; run < ends.length; run++) {
    let tied = 0;
    let tiedCore = 0;
    for (const end = ends[run]; at < end; at++) {
      tied += copies[order[at]];
      tiedCore += copies[order[at]] * +(order[at] < core);
    }
    for (; cutOff <= above + tied; cutOff = (truePositives.length * order.length) / ROC_STEPS) {
      const hits = coreAbove + (tiedCore * (cutOff - above)) / tied;
      truePositives.push(hits / core);
      falsePositives.push((cutOff - hits) / lapsed);
    }
    pairs += (tied - tiedCore) * (coreAbove + tiedCore / 2);
    above += tied;
    coreAbove += tiedCore;
  }
  return { truePositives, falsePositives, area: pairs / (core * lapsed) };
}

function areaThroughCutOffs({ truePositives, falsePositives }: Curve): number {
  let area = 0;
  for (let to = PAPER_STEP, from = 0; to <= ROC_STEPS; from = to, to += PAPER_STEP) {
    area += ((falsePositives[to] - falsePositives[from]) * (truePositives[to] + truePositives[from])) / 2;
  }
  return area;
}
