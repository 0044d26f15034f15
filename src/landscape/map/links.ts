import type { Dense } from '../../compute/dense.js';
import { denseDot } from '../../similarity/neighbours/dot.js';
import type { Graph } from '../../similarity/graph-types.js';

/** What the layout reads of a graph. */
export type Neighbourhoods = Pick<Graph, 'degree' | 'neighbours'>;

/** The links of each node. The kernel takes them in fours. */
export const LINKS = 16;
/** A link between unrelated surroundings, which often rests on one chance word, has e⁻⁵ of its weight. */
const DOUBT = 5;

/** Node n has the `LINKS` entries from `n * LINKS`, closest first. Their weights sum to 1; a spare one has 0. */
export interface Links {
  size: number;
  ends: Uint32Array;
  weights: Float32Array;
}

export function emptyLinks(size: number): Links {
  return { size, ends: new Uint32Array(size * LINKS), weights: new Float32Array(size * LINKS) };
}

/** Scales each node's weights to a sum of 1, in place. */
export function normalise(links: Links): Links {
  const { weights } = links;
  for (let from = 0; from < weights.length; from += LINKS) {
    let total = 0;
    for (let at = from; at < from + LINKS; at++) total += weights[at];
    for (let at = from; at < from + LINKS && total > 0; at++) weights[at] /= total;
  }
  return links;
}

/**
 * Links to each node's closest others, weighed by how alike their surroundings are. Their own similarity is left out,
 * as a near copy would outweigh the links that tell where both belong.
 */
export function linksOf({ degree, neighbours }: Neighbourhoods, latent: Dense): Links {
  const links = emptyLinks(neighbours.length / degree);
  for (let node = 0; node < links.size; node++) {
    for (let rank = 0, at = node * degree; rank < Math.min(degree, LINKS) && neighbours[at] >= 0; rank++, at++) {
      links.ends[node * LINKS + rank] = neighbours[at];
      links.weights[node * LINKS + rank] = Math.exp(
        DOUBT * denseDot(latent.values, node, latent.values, neighbours[at], latent.size),
      );
    }
  }
  return normalise(links);
}
