import { sharedArray } from '../compute/arrays.js';
import { pickRows } from '../compute/dense.js';
import type { Run } from '../run/run.js';
import type { Domain } from '../words/corpus.js';
import { inventionsOf } from '../words/inventions.js';
import { closestOf, DEGREE, keyOfSimilarity } from './closest.js';
import type { Graph } from './graph-types.js';
import { pickVectors } from './neighbours/vectors.js';
import type { SimilarityOptions } from './options.js';
import { oncePerDomain } from './per-domain.js';
import { weightedContentOf } from './weighted-content.js';

/**
 * A domain's inventions, oldest first, each with its closest others. Patents need no year. Bare titles that differ only
 * in stock words are one node, and a text of nothing but stock words has an empty vector.
 */
export const graphOf = oncePerDomain(async (domain: Domain, options: SimilarityOptions & Run): Promise<Graph> => {
  const [{ groups }, { inventions: members, originals, vectors }, { overall, embeddings }] = await Promise.all([
    inventionsOf(domain, options),
    weightedContentOf(domain, options),
    closestOf(domain, options),
  ]);
  const nodeOfMember = new Int32Array(groups.length);
  members.forEach((patent, node) => (nodeOfMember[patent] = node));
  const toNode = (patent: number): number => (patent < 0 ? -1 : nodeOfMember[patent]);
  const neighbours = sharedArray(Int32Array, DEGREE * members.length);
  const cosines = sharedArray(Float32Array, neighbours.length);
  members.forEach((patent, node) => {
    for (let place = 0; place < DEGREE; place++) {
      neighbours[DEGREE * node + place] = toNode(overall.lists[DEGREE * patent + place]);
      cosines[DEGREE * node + place] = overall.cosines[DEGREE * patent + place];
    }
  });
  return {
    members,
    nodeOf: groups.map((group) => toNode(originals[group])),
    vectors: pickVectors(vectors, members),
    embeddings: embeddings ? { ...embeddings, ...pickRows(embeddings, members, { shared: true }) } : null,
    degree: DEGREE,
    neighbours,
    cosines,
  };
}, keyOfSimilarity);
