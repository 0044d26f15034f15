import { indices } from '../collections/indices.js';
import type { Vectors } from '../similarity/neighbours/vectors.js';

/** Above 1, modularity favours smaller groups, which are easier to name. */
const RESOLUTION = 1.5;

/**
 * How many groups a graph falls into, up to `most`. Starting from `count` small ones, it joins the two that raise
 * modularity most (the share of links within groups, beyond chance), for as long as any two do.
 */
export function countGroups(
  { starts, terms, weights }: Vectors,
  groups: Uint32Array,
  count: number,
  most: number,
): number {
  const live = indices(count);
  const between = live.map(() => new Float64Array(count));
  const volumes = new Float64Array(count);
  groups.forEach((group, node) => {
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      const other = groups[terms[at]];
      between[group][other] += weights[at];
      between[other][group] += weights[at];
      volumes[group] += weights[at];
      volumes[other] += weights[at];
    }
  });
  const total = volumes.reduce((sum, volume) => sum + volume) || 1;
  while (live.length > 1) {
    let [gain, kept, gone] = [-Infinity, 0, 0];
    for (const one of live) {
      for (const other of live) {
        const own = between[one][other] - (RESOLUTION * volumes[one] * volumes[other]) / total;
        if (one < other && own > gain) [gain, kept, gone] = [own, one, other];
      }
    }
    if (gain < 0 && live.length <= most) break;
    live.splice(live.indexOf(gone), 1);
    volumes[kept] += volumes[gone];
    for (const other of live) between[other][kept] = between[kept][other] += between[gone][other];
  }
  return live.length;
}
