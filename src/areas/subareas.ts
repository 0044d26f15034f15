/** Divides each area as the field was divided, in a space of its own. */
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { deriveSeed } from '../compute/random.js';
import { loadTensors } from '../compute/tensors.js';
import { defineTask } from '../run/task.js';
import { divide, SUBAREAS, type Field } from './divide.js';

/** Shares out `total` subareas: one for each area, and the rest by the square roots of their sizes. */
function allot(sizes: number[], total: number): number[] {
  const counts = sizes.map(() => 1);
  const claimOf = (area: number): number => (counts[area] < sizes[area] ? Math.sqrt(sizes[area]) / counts[area] : 0);
  for (let left = total - sizes.length; left > 0; left--) {
    counts[indices(sizes.length).reduce((best, area) => (claimOf(area) > claimOf(best) ? area : best))]++;
  }
  return counts;
}

/** Each node's subarea, from 0: those of the first area, largest first, and so on. −1 where it has no area. */
async function findSubareas({
  areas,
  wanted,
  ...field
}: Field & { areas: Int32Array; wanted?: number }): Promise<Int32Array> {
  const tf = await loadTensors();
  const byArea = [...groupBy(indices(areas.length), (node) => areas[node])]
    .filter(([area]) => area >= 0)
    .sort(([a], [b]) => a - b);
  const counts =
    wanted &&
    allot(
      byArea.map(([, nodes]) => nodes.length),
      wanted,
    );
  const subareas = new Int32Array(areas.length).fill(-1);
  let first = 0;
  for (const [area, nodes] of byArea) {
    const seed = deriveSeed(field.seed, area);
    const { groups } = divide(
      tf,
      { ...field, seed },
      Uint32Array.from(nodes),
      SUBAREAS,
      counts ? counts[area] : undefined,
    );
    nodes.forEach((node, at) => (subareas[node] = first + groups[at]));
    first += new Set(groups).size;
  }
  return subareas;
}

export const findSubareasTask = defineTask(import.meta.url, 'findSubareasTask', findSubareas);
