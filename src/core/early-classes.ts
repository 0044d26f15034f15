import { daysOf } from '../ranking/dated-texts.js';
import type { PatentInfo } from '../words/corpus.js';

/**
 * How early each patent is in its classes: the mean, over its main groups, of log(inventions in the group / those of
 * them up to its date). NaN where it has no class.
 */
export function measureEarlyClasses(patents: PatentInfo[], times: Float64Array, inventions: Int32Array): Float64Array {
  const groups = patents.map(({ classes }) => [...new Set(classes?.map((symbol) => symbol.split('/')[0]))]);
  const users = new Map<string, Set<number>>();
  const soFar: number[][] = [];
  for (const day of daysOf(times)) {
    for (const patent of day) {
      for (const group of groups[patent]) users.set(group, (users.get(group) ?? new Set()).add(inventions[patent]));
    }
    for (const patent of day) soFar[patent] = groups[patent].map((group) => users.get(group)?.size ?? 0);
  }
  return Float64Array.from(
    groups,
    (own, patent) =>
      own.reduce((total, group, at) => total + Math.log((users.get(group)?.size ?? 0) / soFar[patent][at]), 0) /
      own.length,
  );
}
