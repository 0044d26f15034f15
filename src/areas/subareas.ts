/** Divides each area as the field was divided, in a space of its own. */
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { deriveSeed } from '../compute/random.js';
import { loadTensors } from '../compute/tensors.js';
import { defineTask } from '../run/task.js';
import { divide, SUBAREAS, type Field } from './divide.js';
import { isMixed, nameGroups, type Name } from './name-groups.js';

/** Shares out `total` subareas: one for each area, and the rest by the square roots of their sizes. */
function allot(sizes: number[], total: number): number[] {
  const counts = sizes.map(() => 1);
  const claimOf = (area: number): number => (counts[area] < sizes[area] ? Math.sqrt(sizes[area]) / counts[area] : 0);
  for (let left = total - sizes.length; left > 0; left--) {
    counts[indices(sizes.length).reduce((best, area) => (claimOf(area) > claimOf(best) ? area : best))]++;
  }
  return counts;
}

/** An area or a subarea, with its label and then its other phrases. */
export interface Part {
  nodes: number[];
  names: string[];
  /** The position in `names` of a phrase that its label needs beside it, or −1. */
  second: number;
}

/** A label says too little if it is one word, or if the part is mixed. */
function toPart(nodes: number[], names: Name[]): Part {
  const texts = names.map(({ text }) => text);
  if (names.length > 1 && isMixed(names[0], nodes.length)) return { nodes, names: texts, second: 1 };
  return { nodes, names: texts, second: texts.findIndex((text) => text.includes(' ')) || -1 };
}

/** The areas, each with its subareas, largest first. An area that is not divided is its own subarea. */
async function findSubareas({
  areas,
  wanted,
  ...field
}: Field & { areas: Int32Array; wanted?: number }): Promise<(Part & { subareas: Part[] })[]> {
  const tf = await loadTensors();
  const members = [...groupBy(indices(areas.length), (node) => areas[node])]
    .filter(([area]) => area >= 0)
    .sort(([a], [b]) => a - b)
    .map(([, nodes]) => nodes);
  const counts = wanted
    ? allot(
        members.map(({ length }) => length),
        wanted,
      )
    : [];
  const parts = members.map((nodes, area) => {
    const { groups } = divide(
      tf,
      { ...field, seed: deriveSeed(field.seed, area) },
      Uint32Array.from(nodes),
      SUBAREAS,
      counts[area],
    );
    return [...groupBy(indices(nodes.length), (at) => groups[at])]
      .sort(([a], [b]) => a - b)
      .map(([, own]) => own.map((at) => nodes[at]));
  });
  const fine = parts.filter(({ length }) => length > 1).flat();
  const subareas = new Int32Array(areas.length).fill(-1);
  fine.forEach((nodes, subarea) => nodes.forEach((node) => (subareas[node] = subarea)));
  const names = nameGroups(field.candidates, areas, members.length);
  const subnames = nameGroups(
    field.candidates,
    subareas,
    fine.length,
    names.flatMap((own) => own.slice(0, 1)),
  );
  return members.map((nodes, area) => ({
    ...toPart(nodes, names[area]),
    subareas: parts[area].map((own) => toPart(own, subnames[subareas[own[0]]] ?? names[area])),
  }));
}

export const findSubareasTask = defineTask(import.meta.url, 'findSubareasTask', findSubareas);
