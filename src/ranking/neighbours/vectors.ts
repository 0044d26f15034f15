import { sharedArray } from '../../compute/arrays.js';
import { defineTask } from '../../run/task.js';
import { bagsOf } from '../../text/documents.js';
import { countWorded, type DatedTexts } from '../dated-texts.js';

/** Sparse vectors of unit length. Vector v has the entries from `starts[v]` up to `starts[v + 1]`. */
export interface Vectors {
  starts: Uint32Array;
  /** Numbered from the most common term to the rarest. */
  terms: Uint32Array;
  weights: Float32Array;
  termCount: number;
}

/** Count × (1 + log((1 + patents) / (1 + patents with the word))), the weights of scikit-learn's TfidfVectorizer. */
function tfIdf(texts: DatedTexts): Vectors {
  const { starts, terms, counts } = bagsOf(texts);
  const patents = countWorded(starts);
  const rarity = Float64Array.from(texts.documentFrequencies, (count) => 1 + Math.log((1 + patents) / (1 + count)));
  const weights = sharedArray(Float32Array, terms.length);
  for (let patent = 0; patent + 1 < starts.length; patent++) {
    let squares = 0;
    for (let at = starts[patent]; at < starts[patent + 1]; at++) squares += (counts[at] * rarity[terms[at]]) ** 2;
    const scale = 1 / Math.sqrt(squares);
    for (let at = starts[patent]; at < starts[patent + 1]; at++) weights[at] = counts[at] * rarity[terms[at]] * scale;
  }
  return { starts, terms, weights, termCount: rarity.length };
}

export const tfIdfTask = defineTask(import.meta.url, 'tfIdfTask', tfIdf);
