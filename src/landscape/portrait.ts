/** What a row says of an area or a subarea. */
import { compareText } from '../collections/compare-text.js';
import type { Vectors } from '../similarity/neighbours/vectors.js';
import { addTo, dot } from '../similarity/neighbours/dot.js';

/** How many patents and companies stand for an area. */
const EXAMPLES = 5;

/** The items with the highest values, best first. NaN is no value. */
export function bestOf(items: number[], valueOf: (item: number) => number): number[] {
  return items
    .map((item) => ({ item, value: valueOf(item) }))
    .filter(({ value }) => !Number.isNaN(value))
    .sort((a, b) => b.value - a.value)
    .slice(0, EXAMPLES)
    .map(({ item }) => item);
}

/** The nodes whose words are most like those of all the others together. */
export function typicalOf(nodes: number[], vectors: Vectors): number[] {
  const total = new Float64Array(vectors.termCount);
  for (const node of nodes) addTo(vectors, node, total);
  return bestOf(nodes, (node) => dot(vectors, node, total));
}

/** The companies with most inventions, and their counts. */
export function leadersOf(inventions: number[], companiesOf: (invention: number) => string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const invention of inventions)
    for (const company of companiesOf(invention)) counts.set(company, (counts.get(company) ?? 0) + 1);
  return [...counts].sort(([a, many], [b, more]) => more - many || compareText(a, b)).slice(0, EXAMPLES);
}
