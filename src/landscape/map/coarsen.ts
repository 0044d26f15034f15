import { emptyLinks, LINKS, normalise, type Links } from './links.js';

const LARGEST_CLUMP = 8;

/** A graph whose nodes are clumps of the nodes of a finer one. */
export interface Coarser {
  links: Links;
  groups: Int32Array;
  /** For each node of the finer graph, its clump. */
  clumpOf: Int32Array;
}

/** Each node joins the closest node of its group whose clump has room. Those that find none join each other. */
function findClumps({ size, ends, weights }: Links, groups: Int32Array): { clumpOf: Int32Array; members: number[][] } {
  const clumpOf = new Int32Array(size).fill(-1);
  const members: number[][] = [];
  const lastStray = new Map<number, number>();
  const hasRoom = (node: number): boolean => clumpOf[node] < 0 || members[clumpOf[node]].length < LARGEST_CLUMP;
  const partnerOf = (node: number): number => {
    for (let at = node * LINKS; at < (node + 1) * LINKS && weights[at] > 0; at++) {
      if (groups[ends[at]] === groups[node] && hasRoom(ends[at])) return ends[at];
    }
    const stray = lastStray.get(groups[node]) ?? node;
    lastStray.set(groups[node], node);
    return hasRoom(stray) ? stray : node;
  };
  for (let node = 0; node < size; node++) {
    if (clumpOf[node] >= 0) continue;
    const partner = partnerOf(node);
    if (clumpOf[partner] < 0) clumpOf[partner] = members.push([partner]) - 1;
    if (partner !== node) members[(clumpOf[node] = clumpOf[partner])].push(node);
  }
  return { clumpOf, members };
}

/** Adds a link in its place by weight, if it is among the node's strongest. */
function offerLink({ ends, weights }: Links, node: number, end: number, weight: number): void {
  let at = (node + 1) * LINKS - 1;
  if (weight <= weights[at]) return;
  for (; at > node * LINKS && weights[at - 1] < weight; at--) {
    weights[at] = weights[at - 1];
    ends[at] = ends[at - 1];
  }
  weights[at] = weight;
  ends[at] = end;
}

/** Joins close nodes of one group into clumps, whose links are the sums of their nodes' links. */
export function coarsen(fine: Links, groups: Int32Array): Coarser {
  const { clumpOf, members } = findClumps(fine, groups);
  const links = emptyLinks(members.length);
  const totals = new Float32Array(members.length);
  members.forEach((nodes, clump) => {
    const met: number[] = [];
    for (const node of nodes) {
      for (let at = node * LINKS; at < (node + 1) * LINKS && fine.weights[at] > 0; at++) {
        const other = clumpOf[fine.ends[at]];
        if (totals[other] === 0) met.push(other);
        totals[other] += fine.weights[at];
      }
    }
    for (const other of met) {
      if (other !== clump) offerLink(links, clump, other, totals[other]);
      totals[other] = 0;
    }
  });
  return { links: normalise(links), groups: Int32Array.from(members, ([node]) => groups[node]), clumpOf };
}
