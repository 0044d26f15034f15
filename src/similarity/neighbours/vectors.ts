import { sharedArray } from '../../compute/arrays.js';
import { defineTask } from '../../run/task.js';
import { bagsOf, type Bags } from '../../words/documents.js';
import { countWorded, type DatedTexts } from '../dated-texts.js';

/** Sparse vectors of unit length. Vector v has the entries from `starts[v]` up to `starts[v + 1]`. */
export interface Vectors {
  starts: Uint32Array;
  /** Numbered from the most common term to the rarest. */
  terms: Uint32Array;
  weights: Float32Array;
  termCount: number;
}

/** Bags whose counts may have been damped. */
type Counts = Omit<Bags, 'counts'> & { counts: ArrayLike<number> };

/** Counts each of the patents once for every term that it has. */
export function countUsers(
  { starts, terms }: Pick<Bags, 'starts' | 'terms'>,
  patents: Iterable<number>,
  users: Uint32Array,
): Uint32Array {
  for (const patent of patents) {
    for (let at = starts[patent], end = starts[patent + 1]; at < end; at++) users[terms[at]]++;
  }
  return users;
}

/** Writes the unit vectors of count × rarity for the documents from `from` up to `to`. */
export function weigh(
  { starts, terms, counts }: Counts,
  rarityOf: (term: number) => number,
  weights: Float32Array,
  from = 0,
  to = starts.length - 1,
): void {
  for (let document = from; document < to; document++) {
    const end = starts[document + 1];
    let squares = 0;
    for (let at = starts[document]; at < end; at++) squares += (weights[at] = counts[at] * rarityOf(terms[at])) ** 2;
    const scale = 1 / Math.sqrt(squares || 1);
    for (let at = starts[document]; at < end; at++) weights[at] *= scale;
  }
}

/** Each document's count × rarity, scaled to unit length. */
export function unitVectors(bags: Counts, rarities: Float64Array): Vectors {
  const weights = sharedArray(Float32Array, bags.terms.length);
  weigh(bags, (term) => rarities[term], weights);
  return { starts: bags.starts, terms: bags.terms, weights, termCount: rarities.length };
}

/** Some of the vectors, in the given order. */
export function pickVectors(vectors: Vectors, picks: Uint32Array): Vectors {
  const starts = sharedArray(Uint32Array, picks.length + 1);
  picks.forEach((pick, at) => (starts[at + 1] = starts[at] + vectors.starts[pick + 1] - vectors.starts[pick]));
  const terms = sharedArray(Uint32Array, starts[picks.length]);
  const weights = sharedArray(Float32Array, terms.length);
  picks.forEach((pick, at) => {
    terms.set(vectors.terms.subarray(vectors.starts[pick], vectors.starts[pick + 1]), starts[at]);
    weights.set(vectors.weights.subarray(vectors.starts[pick], vectors.starts[pick + 1]), starts[at]);
  });
  return { starts, terms, weights, termCount: vectors.termCount };
}

/** Count × (1 + log((1 + patents) / (1 + patents with the word))), the weights of scikit-learn's TfidfVectorizer. */
function tfIdf(texts: DatedTexts): Vectors {
  const patents = countWorded(texts.starts);
  const rarities = Float64Array.from(texts.documentFrequencies, (count) => 1 + Math.log((1 + patents) / (1 + count)));
  return unitVectors(bagsOf(texts), rarities);
}

export const tfIdfTask = defineTask(import.meta.url, 'tfIdfTask', tfIdf);
