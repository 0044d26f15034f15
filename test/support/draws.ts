import { createRandom } from '../../dist/compute/random.js';

/** Seeded draws from the uniform, the normal and the Poisson distribution. */
export function createDraws(seed) {
  const uniform = createRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  function poisson(mean) {
    if (mean > 60) return Math.round(mean + Math.sqrt(mean) * normal());
    let count = 0;
    for (let product = uniform(); product > Math.exp(-mean); product *= uniform()) count++;
    return count;
  }
  return { uniform, normal, poisson };
}
