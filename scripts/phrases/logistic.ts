/** One training example. */
export interface Example {
  features: Float32Array;
  isKey: boolean;
  weight: number;
}

const STEPS = 8;
const RIDGE = 1;

/** Solves a positive definite system whose right-hand side is its last column. */
function solve(system: Float64Array[]): number[] {
  system.forEach((pivot, at) => {
    for (const row of system) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      for (let column = at; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return system.map((row, at) => row[system.length] / row[at]);
}

/** Ridge logistic regression by Newton's method. */
export function fitLogistic(examples: Example[]): Float64Array {
  const size = examples[0].features.length;
  const weights = new Float64Array(size);
  for (let step = 0; step < STEPS; step++) {
    const system = Array.from(weights, (weight, at) => {
      const row = new Float64Array(size + 1);
      [row[at], row[size]] = [RIDGE, -RIDGE * weight];
      return row;
    });
    for (const { features, isKey, weight } of examples) {
      const chance = 1 / (1 + Math.exp(-features.reduce((sum, value, at) => sum + value * weights[at], 0)));
      for (let at = 0; at < size; at++) {
        if (features[at] === 0) continue;
        const row = system[at];
        const curvature = weight * chance * (1 - chance) * features[at];
        for (let column = 0; column < size; column++) row[column] += curvature * features[column];
        row[size] += weight * (+isKey - chance) * features[at];
      }
    }
    solve(system).forEach((change, at) => (weights[at] += change));
  }
  return weights;
}
