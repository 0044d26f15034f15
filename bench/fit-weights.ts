/** Fits a score's weights: a ridge regression of citation ranks on its parts, with every domain equal. */
import { sum } from '../dist/compute/sums.js';

/** What one domain says of the parts. */
export interface Correlations {
  /** Of each part with citations. */
  withCitations: number[];
  /** Of each part with each. */
  amongParts: number[][];
}

/** Strong, as a handful of domains cannot tell parts that overlap apart. */
const RIDGE = 1;
const SWEEPS = 100;

/** The mean product of each pair of parts, which are in standard deviations. */
export function correlateParts(parts: Float64Array[]): number[][] {
  return parts.map((one) =>
    parts.map((other) => one.reduce((total, value, at) => total + value * other[at], 0) / one.length),
  );
}

/** The weights, scaled to a sum of 1. The equations are solved by Gauss–Seidel sweeps. */
export function fitWeights(domains: Correlations[], ridge = RIDGE): number[] {
  const meanOf = (valueOf: (domain: Correlations) => number): number => sum(domains.map(valueOf)) / domains.length;
  const weights = domains[0].withCitations.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    weights.forEach((_, part) => {
      const left = meanOf(
        ({ withCitations, amongParts }) =>
          withCitations[part] - sum(weights.map((weight, other) => weight * amongParts[part][other])),
      );
      weights[part] += (left - ridge * weights[part]) / (ridge + meanOf(({ amongParts }) => amongParts[part][part]));
    });
  }
  return weights.map((weight) => weight / sum(weights));
}
