import { createRandom, deriveSeed, shuffle } from '../compute/random.js';
import { percentilesWithin } from '../compute/ranks.js';
import { defineTask } from '../run/task.js';
import { centredOn } from './chance.js';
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

/** An area on the data and its resamples, and with the scores shuffled. */
interface Area {
  draws: Draws;
  luck: Draws;
}

export interface RocVerdict {
  /** By trapezoids through the paper's four cut-offs. */
  auc: Area;
  /** The chance that a kept patent outranks a lapsed one, ties counting half. */
  exactAuc: Area;
  curve: Curve;
}

const CHANCE = 0.5;
/** With so many patents in each class, resamples spread as shuffles do. */
const LARGE_CLASS = 300;

/** Gives a verdict for each method. */
export const rocTask = defineTask(import.meta.url, 'rocTask', measureMaintenance);

function measureMaintenance({ scores, strata, pooled, core, resamples, seed }: MaintainedPool): RocVerdict[] {
  const classSizes = [core, pooled.length - core];
  const rocs = scores.map((values) => new Roc(pick(percentilesWithin(values, strata), pooled), core));
  const [resampled, shuffled] = [0, 1].map(() =>
    rocs.map(() => ({
      auc: new Float64Array(resamples + 1).fill(CHANCE),
      exactAuc: new Float64Array(resamples + 1).fill(CHANCE),
    })),
  );
  function measure(areas: typeof resampled, method: number, sample: number): void {
    areas[method].auc[sample] = rocs[method].areaThroughCutOffs();
    areas[method].exactAuc[sample] = rocs[method].exactArea();
  }
  const curves: Curve[] = [];
  let sample = 0;
  for (const copies of samplesOf(classSizes, resamples, seed)) {
    rocs.forEach((roc, method) => {
      roc.useSample(copies);
      measure(resampled, method, sample);
      curves[method] ??= roc.curve();
    });
    sample++;
  }

  const smallest = Math.min(...classSizes);
  const random = createRandom(deriveSeed(seed, resamples));
  const order = Int32Array.from(pooled.keys());
  for (const roc of rocs) roc.useSample(new Int32Array(order.length).fill(1));
  for (sample = 1; sample <= resamples && smallest < LARGE_CLASS; sample++) {
    shuffle(order, random);
    rocs.forEach((roc, method) => {
      roc.useOrder(order);
      measure(shuffled, method, sample);
    });
  }
  const areaOf = (method: number, name: 'auc' | 'exactAuc'): Area => ({
    draws: widenForSmallSample(resampled[method][name], smallest),
    luck: smallest < LARGE_CLASS ? shuffled[method][name] : centredOn(resampled[method][name], CHANCE),
  });
  return curves.map((curve, method) => ({ auc: areaOf(method, 'auc'), exactAuc: areaOf(method, 'exactAuc'), curve }));
}
