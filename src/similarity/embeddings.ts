/** A domain's embeddings, as its patents are compared by them. */
import { pickRows } from '../compute/dense.js';
import { vectorsOf } from '../embeddings/open-embeddings.js';
import { USUAL_WEIGHT, type EmbeddingOptions } from '../embeddings/options.js';
import type { Domain } from '../words/corpus.js';
import type { Embeddings } from './graph-types.js';

/** The mean is taken as if there were this many more vectors of zeros, so that it does not wipe out a few patents. */
const PRIOR_COUNT = 10;

/**
 * For each patent, its vector less the mean of the inventions', to unit length. Any two patents of a field are alike to
 * a sentence model; without what all share, unrelated ones have a cosine near 0, as they have by their words.
 */
export function centredEmbeddings(
  { corpus, rows }: Domain,
  { inventions, originals }: { inventions: Uint32Array; originals: Int32Array },
  { embeddings, embeddingWeight: weight = USUAL_WEIGHT }: EmbeddingOptions,
): Embeddings | undefined {
  if (embeddings === undefined || weight === 0 || inventions.length === 0) return undefined;
  const { size, values } = pickRows(vectorsOf(corpus.patents), rows, { shared: true });
  const mean = new Float64Array(size);
  for (const patent of inventions) {
    for (let at = 0; at < size; at++) mean[at] += values[size * patent + at] / (inventions.length + PRIOR_COUNT);
  }
  originals.forEach((original, patent) => {
    if (original < 0) return;
    let squares = 0;
    for (let at = 0; at < size; at++) squares += (values[size * patent + at] -= mean[at]) ** 2;
    for (let at = 0, length = Math.sqrt(squares); at < size; at++) values[size * patent + at] /= length;
  });
  return { size, values, weight };
}
