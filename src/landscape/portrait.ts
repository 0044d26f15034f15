/** What a row says of an area or a subarea. */
import { compareText } from '../collections/compare-text.js';
import { addTo, dot, type Vectors } from '../similarity/neighbours/vectors.js';
import type { Points } from './map/lay-out.js';

/** How many patents and companies stand for an area. */
export const EXAMPLES = 5;
const SHIFTS = 8;

/** The nodes with the highest values, best first. NaN is no value. */
export function bestOf(nodes: number[], valueOf: (node: number) => number): number[] {
  return nodes
    .map((node) => ({ node, value: valueOf(node) }))
    .filter(({ value }) => !Number.isNaN(value))
    .sort((a, b) => b.value - a.value)
    .slice(0, EXAMPLES)
    .map(({ node }) => node);
}

/** The nodes whose words are most like those of all the others together. */
export function typicalOf(nodes: number[], vectors: Vectors): number[] {
  const total = new Float64Array(vectors.termCount);
  for (const node of nodes) addTo(vectors, node, total);
  return bestOf(nodes, (node) => dot(vectors, node, total));
}

/** The companies with most inventions, and their counts. */
export function leadersOf(nodes: number[], companiesOf: (node: number) => string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const node of nodes)
    for (const company of companiesOf(node)) counts.set(company, (counts.get(company) ?? 0) + 1);
  return [...counts].sort(([a, many], [b, more]) => more - many || compareText(a, b)).slice(0, EXAMPLES);
}

const median = (values: Float32Array): number => values.sort()[values.length >> 1];

/** Where the nodes lie thickest, by shifting a mean from their median. */
export function centreOf(nodes: number[], points: Points): { x: number; y: number } {
  const [xs, ys] = [points.x, points.y].map((values) => Float32Array.from(nodes, (node) => values[node]));
  let [x, y] = [median(xs.slice()), median(ys.slice())];
  const squaredDistance = (at: number): number => (xs[at] - x) ** 2 + (ys[at] - y) ** 2;
  const reach = median(xs.map((_, at) => squaredDistance(at))) || 1;
  for (let shift = 0; shift < SHIFTS; shift++) {
    let [sumX, sumY, total] = [0, 0, 0];
    for (let at = 0; at < xs.length; at++) {
      const weight = 1 / (1 + squaredDistance(at) / reach) ** 3;
      sumX += weight * xs[at];
      sumY += weight * ys[at];
      total += weight;
    }
    [x, y] = [sumX / total, sumY / total];
  }
  return { x, y };
}
