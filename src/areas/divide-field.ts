import { runTask } from '../compute/tasks.js';
import { loadTensors } from '../compute/tensors.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { defineTask } from '../run/task.js';
import { graphOf } from '../similarity/graph.js';
import type { Graph } from '../similarity/graph-types.js';
import type { Vectors } from '../similarity/neighbours/vectors.js';
import type { SimilarityOptions } from '../similarity/options.js';
import { weightedContentOf } from '../similarity/weighted-content.js';
import { counted } from '../wording/counts.js';
import type { Domain } from '../words/corpus.js';
import { AREAS, divide } from './divide.js';
import type { Dense } from './matrices.js';
import { weighStems, type Texts } from './subjects.js';

/** A domain's areas. Arrays have an entry for each node of its graph. */
export interface Division {
  /** From 0, largest first; −1 for an invention that is like no other. */
  areas: Int32Array;
  /** Each invention in a few dimensions, for the map. */
  latent: Dense;
  stems: Vectors;
}

async function findAreas({
  texts,
  words,
  graph,
  seed,
  wanted,
}: {
  texts: Texts;
  words: string;
  graph: Graph;
  seed: number;
  wanted?: number;
}): Promise<Division> {
  const stems = weighStems(texts, words.split('\n'), graph.members);
  const nodes = linkedNodes(graph);
  const areas = new Int32Array(graph.members.length).fill(-1);
  if (nodes.length === 0) return { areas, latent: { size: 1, values: new Float32Array(areas.length) }, stems };
  const { groups, latent } = divide(await loadTensors(), { graph, stems, seed }, nodes, AREAS, wanted);
  const values = new Float32Array(latent.size * areas.length);
  nodes.forEach((node, at) => {
    areas[node] = groups[at];
    values.set(latent.values.subarray(latent.size * at, latent.size * (at + 1)), latent.size * node);
  });
  return { areas, latent: { size: latent.size, values }, stems };
}

export const findAreasTask = defineTask(import.meta.url, 'findAreasTask', findAreas);

/** The nodes that have a neighbour. */
function linkedNodes({ members, neighbours, degree }: Graph): Uint32Array {
  return members.map((_, node) => node).filter((node) => neighbours[degree * node] >= 0);
}

/**
 * Divides a domain's inventions into areas.
 * @throws InputError if more `areas` are asked for than there are inventions to fill them.
 */
export async function divideField(
  domain: Domain,
  options: SimilarityOptions & { areas?: number } & Run,
): Promise<Division & { graph: Graph }> {
  const [graph, { texts }] = await Promise.all([graphOf(domain, options), weightedContentOf(domain, options)]);
  const { areas: wanted, seed } = options;
  const count = linkedNodes(graph).length;
  if (wanted !== undefined && wanted > count) {
    throw new InputError(
      `\`areas\` is ${wanted}, but "${domain.name}" has only ${counted(count, 'invention')} to divide.`,
    );
  }
  const { starts, tokens } = texts;
  const input = { texts: { starts, tokens }, words: domain.documents.terms.join('\n'), graph, seed, wanted };
  return { ...(await runTask(findAreasTask, input, options)), graph };
}
