import { createRandom } from '../compute/random.js';
import { indices } from '../collections/indices.js';
import type { DomainTopics } from './fit-domain.js';

type Topics = Pick<DomainTopics, 'terms' | 'phi' | 'topicCount' | 'sizes'>;

/** Terms come commonest first, and the rest barely move a topic or have too few uses to be ranked by lift. */
const MOST_TERMS = 10_000;
const STEPS = 300;

const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** Points in the plane for the first `count` topics, whose distances approach their Hellinger distances. */
export function placeTopics({ terms, phi, topicCount }: Topics, count: number): [number[], number[]] {
  const roots = indices(count).map((topic) =>
    indices(Math.min(terms.length, MOST_TERMS)).map((term) => Math.sqrt(phi[term * topicCount + topic] / 2)),
  );
  const centre = roots[0].map((_, term) => roots.reduce((sum, root) => sum + root[term], 0) / count);
  const centred = roots.map((root) => root.map((value, term) => value - centre[term]));
  const products = centred.map((a) => centred.map((b) => dot(a, b)));
  const first = leadingAxis(products);
  const second = leadingAxis(products.map((row, a) => row.map((value, b) => value - first[a] * first[b])));
  const distances = products.map((row, a) =>
    row.map((value, b) => Math.sqrt(Math.max(row[a] + products[b][b] - 2 * value, 0))),
  );
  return lessenStress([first, second], distances);
}

/** Classical scaling gives the start, but piles up topics that differ off its two axes. SMACOF's steps move them apart. */
function lessenStress([x, y]: [number[], number[]], distances: number[][]): [number[], number[]] {
  for (let step = 0; step < STEPS; step++) {
    const stretch = distances.map((row, a) =>
      row.map((wanted, b) => wanted / (Math.hypot(x[a] - x[b], y[a] - y[b]) || 1)),
    );
    const move = (axis: number[]): number[] =>
      axis.map((own, a) => axis.reduce((sum, other, b) => sum + stretch[a][b] * (own - other), 0) / axis.length);
    [x, y] = [move(x), move(y)];
  }
  return [x, y];
}

/** The leading eigenvector, scaled by the root of its eigenvalue. */
function leadingAxis(matrix: number[][]): number[] {
  let axis = matrix.map(createRandom(1));
  let eigenvalue = 0;
  for (let step = 0; step < STEPS; step++) {
    const next = matrix.map((row) => dot(row, axis));
    eigenvalue = Math.sqrt(dot(next, next));
    axis = next.map((value) => value / (eigenvalue || 1));
  }
  return axis.map((value) => value * Math.sqrt(eigenvalue));
}

interface RelevantTerm {
  term: string;
  inTopic: number;
}

/**
 * Gives a function that lists a topic's most relevant terms. Sievert and Shirley's relevance is
 * λ log p(term | topic) + (1 − λ) log(p(term | topic) / p(term)).
 */
export function relevanceOf({
  terms,
  phi,
  topicCount,
  sizes,
}: Topics): (topic: number, lambda: number, top: number) => RelevantTerm[] {
  const common = indices(Math.min(terms.length, MOST_TERMS));
  const overall = common.map((term) =>
    sizes.reduce((sum, size, topic) => sum + size * phi[term * topicCount + topic], 0),
  );
  return (topic, lambda, top) => {
    const relevance = Float64Array.from(
      common,
      (term) => Math.log(phi[term * topicCount + topic]) - (1 - lambda) * Math.log(overall[term]),
    );
    const least = relevance.toSorted().at(-top) ?? -Infinity;
    return common
      .filter((term) => relevance[term] >= least)
      .sort((a, b) => relevance[b] - relevance[a])
      .slice(0, top)
      .map((term) => ({ term: terms[term], inTopic: phi[term * topicCount + topic] }));
  };
}
