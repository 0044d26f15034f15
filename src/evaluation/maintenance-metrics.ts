import { percentilesWithin } from '../compute/ranks.js';
import { defineTask } from '../run/task.js';
import { pick } from './ordering.js';
import { samplesOf, widenForSmallSample, type Draws } from './resample.js';
import { Roc, type Curve } from './roc.js';

export interface MaintainedPool {
  /** For each method, the scores of all the patents of the strata. */
  scores: Float64Array[];
  /** The stratum of each of those. */
  strata: number[];
  /** The places in those of the patents whose fate is known: first the `core` ones that were kept, then the lapsed. */
  pooled: number[];
  core: number;
  resamples: number;
  seed: number;
}

export interface RocVerdict {
  /** By trapezoids through the paper's four cut-offs. */
  auc: Draws;
  /** The chance that a kept patent outranks a lapsed one, ties counting half. */
  exactAuc: Draws;
  curve: Curve;
}

/** Gives a verdict for each method. */
export const rocTask = defineTask(import.meta.url, 'rocTask', measureMaintenance);

function measureMaintenance({ scores, strata, pooled, core, resamples, seed }: MaintainedPool): RocVerdict[] {
  const classSizes = [core, pooled.length - core];
  const rocs = scores.map((values) => new Roc(pick(percentilesWithin(values, strata), pooled), core));
  const [areas, exactAreas] = [0, 1].map(() => rocs.map(() => new Float64Array(resamples + 1)));
  const curves: Curve[] = [];
  let sample = 0;
  for (const copies of samplesOf(classSizes, resamples, seed)) {
    rocs.forEach((roc, method) => {
      roc.useSample(copies);
      areas[method][sample] = roc.areaThroughCutOffs();
      exactAreas[method][sample] = roc.exactArea();
      curves[method] ??= roc.curve();
    });
    sample++;
  }
  const widened = (draws: Draws): Draws => widenForSmallSample(draws, Math.min(...classSizes));
  return curves.map((curve, at) => ({ auc: widened(areas[at]), exactAuc: widened(exactAreas[at]), curve }));
}
