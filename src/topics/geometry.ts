import { createRandom } from '../compute/random.js';
import { indices } from '../collections/indices.js';
import type { DomainTopics } from './fit-domain.js';

type Topics = Pick<DomainTopics, 'terms' | 'phi' | 'topicCount' | 'sizes'>;

/** Terms come commonest first, and the rest barely move a topic or have too few uses to be ranked by lift. */
const MOST_TERMS = 10_000;
const STEPS = 300;

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Points in the plane for the first `count` topics, whose distances approach their Hellinger distances. */
export function placeTopics({ terms, phi, topicCount }: Topics, count: number): [number[], number[]] {
  const centre = new Float64Array(Math.min(terms.length, MOST_TERMS));
  const roots = indices(count).map((topic) => {
    const root = new Float64Array(centre.length);
    for (let term = 0; term < root.length; term++)
      centre[term] += root[term] = Math.sqrt(phi[term * topicCount + topic] / 2);
    return root;
  });
  for (const root of roots) for (let term = 0; term < root.length; term++) root[term] -= centre[term] / count;
  const products = roots.map((a) => roots.map((b) => dot(a, b)));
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
    const [nextX, nextY] = [x.map(() => 0), y.map(() => 0)];
    for (let a = 0; a < x.length; a++) {
      for (let b = 0; b < x.length; b++) {
        const dx = x[a] - x[b];
        const dy = y[a] - y[b];
        const stretch = distances[a][b] / (Math.sqrt(dx * dx + dy * dy) || 1) / x.length;
        nextX[a] += stretch * dx;
        nextY[a] += stretch * dy;
      }
    }
    [x, y] = [nextX, nextY];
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
  const overall = new Float64Array(Math.min(terms.length, MOST_TERMS)).map((_, term) =>
    Math.log(dot(sizes, phi.subarray(term * topicCount, (term + 1) * topicCount))),
  );
  return (topic, lambda, top) => {
    const best: { term: number; relevance: number }[] = [];
    for (let term = 0; term < overall.length; term++) {
      const relevance = Math.log(phi[term * topicCount + topic]) - (1 - lambda) * overall[term];
      if (best.length === top && relevance <= best[top - 1].relevance) continue;
      best.splice(best.findLastIndex((other) => other.relevance >= relevance) + 1, 0, { term, relevance });
      if (best.length > top) best.pop();
    }
    return best.map(({ term }) => ({ term: terms[term], inTopic: phi[term * topicCount + topic] }));
  };
}
