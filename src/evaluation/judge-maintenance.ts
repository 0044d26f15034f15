import { runTask } from '../compute/tasks.js';
import type { Maintenance } from '../corpus/patent.js';
import type { Run } from '../run/run.js';
import { KEPT, type Evidence, type JudgeSettings } from './evidence.js';
import type { Finding } from './findings.js';
import { pick } from './ordering.js';
import { rocTask } from './maintenance-metrics.js';

/** With fewer, even a random ranking often parts the classes perfectly. */
const FEWEST_IN_CLASS = 2;
const FEWEST_IN_POOL = 10;

/** The kept and the lapsed patents of the strata that have both. Elsewhere a patent's fate tells only its age. */
export function maintainedPool(
  { patents, outcomes }: Pick<Evidence, 'patents' | 'outcomes'>,
  allStrata: number[][],
  kept: JudgeSettings['kept'],
): { strata: number[][]; core: number[]; lapsed: number[] } | null {
  if (outcomes) return null;
  const isCore = (at: number): boolean => KEPT[kept].includes(patents[at].maintenance as Maintenance);
  const isLapsed = (at: number): boolean => patents[at].maintenance === 'lapsed-4';
  const strata = allStrata.filter((members) => members.some(isCore) && members.some(isLapsed));
  const [core, lapsed] = [isCore, isLapsed].map((test) => strata.flat().filter(test));
  const isEnough =
    Math.min(core.length, lapsed.length) >= FEWEST_IN_CLASS && core.length + lapsed.length >= FEWEST_IN_POOL;
  return isEnough ? { strata, core, lapsed } : null;
}

/** ROC curves and their areas, from each patent's percentile among all the patents of its stratum. */
export async function judgeMaintenance(
  evidence: Evidence,
  allStrata: number[][],
  { kept, resamples, ...run }: JudgeSettings & Run,
): Promise<Finding[]> {
  const pool = maintainedPool(evidence, allStrata, kept);
  if (!pool) return [];
  const { strata, core, lapsed } = pool;
  const pooled = [...core, ...lapsed];

  const everyone = strata.flat();
  const places = new Map(everyone.map((patent, place) => [patent, place]));
  const verdicts = await runTask(
    rocTask,
    {
      scores: evidence.scores.map((scores) => pick(scores, everyone)),
      strata: strata.flatMap((members, stratum) => members.map(() => stratum)),
      pooled: pooled.map((patent) => places.get(patent) as number),
      core: core.length,
      resamples,
      seed: run.seed,
    },
    run,
  );
  const sizes = { judged: pooled.length, core: core.length, lapsed: lapsed.length };
  const drawsOf = (area: 'auc' | 'exactAuc'): Pick<Finding, 'draws' | 'luck'> => ({
    draws: verdicts.map((verdict) => verdict[area].draws),
    luck: verdicts.map((verdict) => verdict[area].luck),
  });
  return [
    { metric: 'auc', ...drawsOf('auc'), curves: verdicts.map(({ curve }) => curve), ...sizes },
    { metric: 'auc-exact', ...drawsOf('exactAuc'), ...sizes },
  ];
}
