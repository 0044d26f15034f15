/**
 * The main path (Hummon and Doreian, 1989; Batagelj, 2003). Each citation is weighed by the number of paths through it,
 * from a patent that cites none to one that none cites, and the path with the largest sum is taken.
 */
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

/** For each node: NaN, all of them, in a domain without a citation. */
export interface MainPaths {
  /** The share of the domain's paths that pass through it. */
  weights: Float64Array;
  /** Its place on the main path, from 1 for the patent that it starts from; 0 off the path. */
  steps: Float64Array;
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

/** The main path of each domain. `domains` numbers each node's; of two that tie, `compare` puts the chosen one first. */
export function findMainPaths(
  graph: CitationGraph,
  domains: Int32Array,
  domainCount: number,
  compare: (a: number, b: number) => number,
): MainPaths {
  const { links, order, dropped } = withoutCycles(graph, domains);
  const { ends, shareOf } = countPaths(links, order, domains, domainCount);
  const beats = (sum: number, node: number, bestSum: number, best: number): boolean =>
    best < 0 || (Math.abs(sum - bestSum) > TIE * bestSum ? sum > bestSum : compare(node, best) < 0);

  const sums = new Float64Array(order.length);
  const previous = new Int32Array(order.length).fill(-1);
  for (let turn = 0; turn < order.length; turn++) {
    const node = order[turn];
    for (let at = links.starts[node]; at < links.starts[node + 1]; at++) {
      const cited = links.items[at];
      const sum = sums[cited] + shareOf(cited, node);
      if (!beats(sum, cited, sums[node], previous[node])) continue;
      sums[node] = sum;
      previous[node] = cited;
    }
  }
  const bestEnds = new Int32Array(domainCount).fill(-1);
  for (const end of ends) {
    const best = bestEnds[domains[end]];
    if (beats(sums[end], end, sums[best], best)) bestEnds[domains[end]] = end;
  }

  const weights = sums.map((_, node) => rounded(shareOf(node, node)));
  const steps = weights.map((weight) => (Number.isNaN(weight) ? NaN : 0));
  for (const end of bestEnds) {
    const path: number[] = [];
    for (let node = end; node >= 0; node = previous[node]) path.push(node);
    path.forEach((node, at) => (steps[node] = path.length - at));
  }
  return { weights, steps, dropped };
}
