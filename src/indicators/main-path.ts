/**
 * The main path (Hummon and Doreian, 1989; Batagelj, 2003). Each citation is weighed by the number of paths through it,
 * from a patent that cites none to one that none cites, and the path with the largest sum is taken.
 */
import { groupBy } from '../collections/group-by.js';
import { defineTask } from '../run/task.js';
import { withoutCycles } from './acyclic.js';
import type { CitationGraph } from './citation-graph.js';
import { lengthOf, type Lists } from './lists.js';

const UNIT = 2 ** 256;
/** Sums that are closer than this differ by rounding only. */
const TIE = 1e-12;

/** Numbers of paths, which outgrow a double: each is its value times `UNIT` to the power of its scale. */
class PathCounts {
  readonly values: Float64Array;
  readonly scales: Int32Array;

  constructor(size: number) {
    this.values = new Float64Array(size);
    this.scales = new Int32Array(size);
  }

  /** Adds the count `from` of `counts` to this one's `to`. */
  add(to: number, counts: PathCounts, from: number): void {
    const { values, scales } = this;
    const gap = counts.scales[from] - scales[to];
    if (gap > 0) {
      values[to] *= UNIT ** -gap;
      scales[to] += gap;
    }
    values[to] += gap < 0 ? counts.values[from] * UNIT ** gap : counts.values[from];
    if (values[to] < UNIT) return;
    values[to] /= UNIT;
    scales[to]++;
  }
}

interface Network extends Pick<CitationGraph, 'references' | 'days'> {
  /** The number of each node's domain. Each has its own main path. */
  domains: Int32Array;
  domainCount: number;
}

/** The main paths, with a choice wherever several tie. */
export interface MainPaths {
  /** For each node, the share of its domain's paths that pass through it. NaN in a domain without a citation. */
  weights: Float64Array;
  /** For each domain, the last nodes of its main paths. */
  ends: number[][];
  /** For each node on a main path, the nodes before it on one. */
  best: Record<number, number[]>;
  /** The number of citations that were left out to break cycles. */
  dropped: number;
}

/** To ten digits, which the order of the sums does not reach. */
function rounded(share: number): number {
  if (share < 1e-290) return 0;
  const parts = 10 ** (9 - Math.floor(Math.log10(share)));
  return Math.round(share * parts) / parts;
}

/** Gives the `ends` of paths, and the share of a domain's paths that lead to one node and go on from another. */
function countPaths(
  links: Lists,
  order: Int32Array,
  domains: Int32Array,
  domainCount: number,
): { ends: number[]; shareOf(earlier: number, later: number): number } {
  const { starts, items } = links;
  const [leading, following, totals] = [order.length, order.length, domainCount].map((size) => new PathCounts(size));
  const ends: number[] = [];
  for (let turn = 0; turn < order.length; turn++) {
    const node = order[turn];
    if (lengthOf(links, node) === 0) leading.values[node] = 1;
    for (let at = starts[node]; at < starts[node + 1]; at++) leading.add(node, leading, items[at]);
  }
  for (let turn = order.length - 1; turn >= 0; turn--) {
    const node = order[turn];
    if (following.values[node] === 0 && lengthOf(links, node) > 0) {
      following.values[node] = 1;
      totals.add(domains[node], leading, node);
      ends.push(node);
    }
    for (let at = starts[node]; at < starts[node + 1]; at++) following.add(items[at], following, node);
  }
  function shareOf(earlier: number, later: number): number {
    const share = (leading.values[earlier] * following.values[later]) / totals.values[domains[later]];
    const scale = leading.scales[earlier] + following.scales[later] - totals.scales[domains[later]];
    return scale === 0 ? share : share * UNIT ** scale;
  }
  return { ends, shareOf };
}

/** The items whose sum is the largest. */
function largest(items: number[], sumOf: (item: number) => number): number[] {
  const most = items.reduce((most, item) => Math.max(most, sumOf(item)), 0);
  return items.filter((item) => sumOf(item) >= most * (1 - TIE));
}

function findMainPaths(network: Network): MainPaths {
  const { domains, domainCount } = network;
  const { links, order, dropped } = withoutCycles(network, domains);
  const { starts, items } = links;
  const { ends: allEnds, shareOf } = countPaths(links, order, domains, domainCount);
  const sums = new Float64Array(order.length);
  const sumVia = (cited: number, node: number): number => sums[cited] + shareOf(cited, node);
  for (let turn = 0; turn < order.length; turn++) {
    const node = order[turn];
    for (let at = starts[node]; at < starts[node + 1]; at++) sums[node] = Math.max(sums[node], sumVia(items[at], node));
  }
  const ends = [...groupBy(allEnds, (end) => domains[end]).values()].map((own) => largest(own, (end) => sums[end]));
  const best: MainPaths['best'] = {};
  const reached = new Set(ends.flat());
  for (const node of reached) {
    best[node] = largest([...items.subarray(starts[node], starts[node + 1])], (cited) => sumVia(cited, node));
    for (const cited of best[node]) reached.add(cited);
  }
  return { weights: sums.map((_, node) => rounded(shareOf(node, node))), ends, best, dropped };
}

export const findMainPathsTask = defineTask(import.meta.url, 'findMainPathsTask', findMainPaths, { transient: true });
