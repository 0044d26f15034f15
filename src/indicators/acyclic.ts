import type { CitationGraph } from './citation-graph.js';
import { positionsByKey, type Lists } from './lists.js';

/** The citations for which `isKept` holds. */
function keepLinks({ starts, items }: Lists, isKept: (citing: number, cited: number) => boolean): Lists {
  const kept = { starts: new Int32Array(starts.length), items: new Int32Array(items.length) };
  let end = 0;
  for (let node = 0; node + 1 < starts.length; node++) {
    for (let at = starts[node]; at < starts[node + 1]; at++) if (isKept(node, items[at])) kept.items[end++] = items[at];
    kept.starts[node + 1] = end;
  }
  return { starts: kept.starts, items: kept.items.subarray(0, end) };
}

/** Each node's strongly connected component, by Tarjan's method. A component's number is above those that it cites. */
function findComponents({ starts, items }: Lists): { components: Int32Array; count: number } {
  const size = starts.length - 1;
  const DONE = size + 1;
  /** The turn of a node's visit, lowered to the earliest open one that it reaches. 0 is not visited. */
  const lowest = new Int32Array(size);
  const [turns, components, path, open] = [0, 1, 2, 3].map(() => new Int32Array(size));
  const next = starts.slice();
  let [count, turn, opened] = [0, 0, 0];
  for (let root = 0; root < size; root++) {
    if (lowest[root] > 0) continue;
    path[0] = root;
    for (let depth = 0; depth >= 0;) {
      const node = path[depth];
      if (lowest[node] === 0) lowest[(open[opened++] = node)] = turns[node] = ++turn;
      let at = next[node];
      for (; at < starts[node + 1] && lowest[items[at]] > 0; at++)
        lowest[node] = Math.min(lowest[node], lowest[items[at]]);
      next[node] = at;
      if (at < starts[node + 1]) {
        path[++depth] = items[at];
        continue;
      }
      depth--;
      if (lowest[node] < turns[node]) continue;
      do {
        components[open[--opened]] = count;
        lowest[open[opened]] = DONE;
      } while (open[opened] !== node);
      count++;
    }
  }
  return { components, count };
}

/**
 * The citations within each domain, without cycles, and an order of the nodes in which each follows all that it cites.
 * Only citations on a cycle are `dropped`: those whose citing patent is not the later one.
 */
export function withoutCycles(
  { references, days }: Pick<CitationGraph, 'references' | 'days'>,
  domains: Int32Array,
): { links: Lists; order: Int32Array; dropped: number } {
  const within = keepLinks(references, (citing, cited) => cited < domains.length && domains[cited] === domains[citing]);
  const { components, count } = findComponents(within);
  const isLater = (citing: number, cited: number): boolean =>
    citing < days.length && cited < citing && days[cited] < days[citing];
  const links =
    count === domains.length
      ? within
      : keepLinks(within, (citing, cited) => components[cited] !== components[citing] || isLater(citing, cited));
  return { links, order: positionsByKey(components, count).items, dropped: within.items.length - links.items.length };
}
