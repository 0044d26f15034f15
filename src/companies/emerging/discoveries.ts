import { groupBy } from '../../collections/group-by.js';

/** A phrase's uses in all years, and the points that they have earned by being late. */
export interface Trial {
  uses: number;
  points: number;
  /** False if it is not to be listed whatever its p. It still counts as tested. */
  isWanted: boolean;
}

/** A commoner phrase is tested as if it had this many uses, which can only raise a small p. */
const MOST_USES = 500;

/** For each wanted number of uses and each total, the probability that they earn so many points or more. */
function tailsOf(chances: number[], wanted: Set<number>): Map<number, Float64Array> {
  const tails = new Map<number, Float64Array>();
  let totals = Float64Array.of(1);
  for (let uses = 1; tails.size < wanted.size; uses++) {
    const before = totals;
    totals = new Float64Array(before.length + chances.length - 1);
    chances.forEach((chance, points) => {
      for (let total = 0; total < before.length; total++) totals[total + points] += chance * before[total];
    });
    if (!wanted.has(uses)) continue;
    const tail = totals.slice();
    for (let total = tail.length - 2; total >= 0; total--) tail[total] += tail[total + 1];
    tails.set(uses, tail);
  }
  return tails;
}

/**
 * Each trial's exact one-sided `p`, where a use earns k points with probability `chances[k]`, and its `q`: the least
 * false discovery rate at which it is listed. This is Benjamini and Hochberg's procedure for discrete tests (Heyse,
 * 2011): a rare phrase cannot reach a small p, so it adds less than p to the false discoveries to expect.
 */
export function testTrials(trials: Trial[], chances: number[]): { p: number; q: number }[] {
  const sizeOf = ({ uses }: Trial): number => Math.min(uses, MOST_USES);
  const bySize = groupBy(trials, sizeOf);
  const tails = tailsOf(chances, new Set(bySize.keys()));
  const results = trials.map((trial) => {
    const size = sizeOf(trial);
    return { p: tails.get(size)![Math.floor((trial.points * size) / trial.uses)], q: 1 };
  });
  // `reached` is the fewest points that the threshold so far lets through.
  const groups = Array.from(tails, ([size, tail]) => ({ tail, count: bySize.get(size)!.length, reached: tail.length }));
  const wanted = results.filter((_, at) => trials[at].isWanted).sort((a, b) => a.p - b.p);
  wanted.forEach((result, rank) => {
    let expected = 0;
    for (const group of groups) {
      while (group.tail[group.reached - 1] <= result.p) group.reached--;
      expected += group.count * (group.tail[group.reached] ?? 0);
    }
    result.q = expected / (rank + 1);
  });
  wanted.reduceRight((least, result) => (result.q = Math.min(result.q, least)), 1);
  return results;
}
