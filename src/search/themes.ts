/**
 * A text's themes are its place along the directions in which a field's words vary most (latent semantic analysis).
 * They tell that two texts are on one subject though they word it differently. A browser has no tensors, so the small
 * dense part is loops too.
 */
import { createRandom } from '../compute/random.js';
import type { Vectors } from '../similarity/neighbours/vectors.js';

const THEMES = 48;
/** Two texts are compared on the first few themes, which are broad, and also on more and on all. */
const SCALES = [12, 24, THEMES];
export const THEME_VALUES = SCALES.reduce((sum, scale) => sum + scale);
/** An even number. */
const ROUNDS = 8;
/** The themes are fitted on so many texts at most, evenly spaced, and on so many of the commonest stems. */
const MOST_TEXTS = 8000;
const MOST_STEMS = 4000;
/** A direction that shrinks to this share of its length lay among the earlier ones. */
const VANISHED = 1e-7;

/** `THEMES` values for each of the first stems. */
export type Basis = Float64Array;

/** Sets `place` to a vector's coordinates. */
function project({ starts, terms, weights }: Vectors, vector: number, basis: Basis, place: Float64Array): void {
  place.fill(0);
  for (let at = starts[vector]; at < starts[vector + 1]; at++) {
    const row = THEMES * terms[at];
    if (row >= basis.length) continue;
    for (let theme = 0, weight = weights[at]; theme < THEMES; theme++) place[theme] += weight * basis[row + theme];
  }
}

/** Gram–Schmidt, in place. */
function orthonormalise(basis: Basis): Basis {
  const [squares, overlaps] = [new Float64Array(THEMES), new Float64Array(THEMES)];
  for (let at = 0; at < basis.length; at++) squares[at % THEMES] += basis[at] ** 2;
  for (let theme = 0; theme < THEMES; theme++) {
    overlaps.fill(0);
    for (let row = 0; row < basis.length; row += THEMES) {
      for (let other = theme; other < THEMES; other++) overlaps[other] += basis[row + theme] * basis[row + other];
    }
    const scale = overlaps[theme] > VANISHED ** 2 * squares[theme] ? overlaps[theme] ** -0.5 : 0;
    for (let row = 0; row < basis.length; row += THEMES) {
      const value = (basis[row + theme] *= scale);
      for (let other = theme + 1; other < THEMES; other++) basis[row + other] -= overlaps[other] * scale * value;
    }
  }
  return basis;
}

/** Weighs each stem's values by the root of its rarity, in place. */
function stressRare(basis: Basis, rarities: Float32Array): Basis {
  for (let at = 0; at < basis.length; at++) basis[at] *= Math.sqrt(rarities[(at / THEMES) | 0]);
  return basis;
}

/** The leading singular directions of the vectors' stems, with more stress on rare ones, by subspace iteration. */
export function fitThemes(vectors: Vectors, rarities: Float32Array, seed: number): Basis {
  const { starts, terms, weights } = vectors;
  const step = Math.ceil((starts.length - 1) / MOST_TEXTS);
  const random = createRandom(seed);
  const place = new Float64Array(THEMES);
  let basis: Basis = new Float64Array(THEMES * Math.min(rarities.length, MOST_STEMS)).map(() => random() - 0.5);
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Float64Array(basis.length);
    for (let vector = 0; vector + 1 < starts.length; vector += step) {
      project(vectors, vector, basis, place);
      for (let at = starts[vector]; at < starts[vector + 1]; at++) {
        const row = THEMES * terms[at];
        if (row >= next.length) continue;
        for (let theme = 0, weight = weights[at]; theme < THEMES; theme++) next[row + theme] += weight * place[theme];
      }
    }
    stressRare(next, rarities);
    // 64 bits keep the directions apart for a round without it.
    basis = stressRare(round % 2 === 1 ? orthonormalise(next) : next, rarities);
  }
  return basis;
}

/** `THEME_VALUES` for each vector, whose dot product is the mean cosine over the scales; zeros without any of the stems. */
export function themesOf(vectors: Vectors, basis: Basis): Float32Array {
  const themes = new Float32Array(THEME_VALUES * (vectors.starts.length - 1));
  const place = new Float64Array(THEMES);
  for (let vector = 0, at = 0; vector + 1 < vectors.starts.length; vector++) {
    project(vectors, vector, basis, place);
    for (const scale of SCALES) {
      let squares = 0;
      for (let theme = 0; theme < scale; theme++) squares += place[theme] ** 2;
      const length = Math.sqrt(SCALES.length * squares) || 1;
      for (let theme = 0; theme < scale; theme++) themes[at++] = place[theme] / length;
    }
  }
  return themes;
}
