/** A search for a field also finds patents that only mention it. Those are cited for something else. */
import { withRoom } from '../compute/with-room.js';
import { TEXT_FIELDS } from '../corpus/patent.js';
import type { Background } from '../phrases/background.js';
import { STOCK_WORDS } from '../text/stock-words.js';
import { Vocabulary } from '../text/vocabulary.js';
import type { Documents } from '../words/documents.js';

/** A word that this many documents of the background have, which are not patents, counts half. */
const EVERYDAY = 5;

/** Patent p's title and abstract as a unit vector: the words and weights from `ends[p]` up to `ends[p + 1]`. */
interface Openings {
  ends: Uint32Array;
  words: Uint32Array;
  weights: Float32Array;
}

/** "Neural-network-based" has the words of "neural network". */
const split = (term: string, vocabulary: Vocabulary): number[] =>
  term.split('-').flatMap((part) => (part.length < 2 || STOCK_WORDS.has(part) ? [] : vocabulary.add(part)));

function countOpenings({ terms, starts, tokens, fieldLengths }: Documents, vocabulary: Vocabulary): Openings {
  // Term t has the words from `spans[2 * t]` up to `spans[2 * t + 1]` in `parts`, once it has been met.
  const spans = new Int32Array(2 * terms.length).fill(-1);
  const parts: number[] = [];
  const ends = new Uint32Array(starts.length);
  let words = new Uint32Array(1024);
  let weights = new Float32Array(1024);
  let counts = new Uint32Array(1024);
  for (let patent = 0, size = 0; patent + 1 < ends.length; ends[++patent] = size) {
    const at = TEXT_FIELDS.length * patent;
    let total = 0;
    for (let token = starts[patent], end = token + fieldLengths[at] + fieldLengths[at + 1]; token < end; token++) {
      const span = tokens[token] & ~1;
      if (spans[span] < 0) {
        spans[span] = parts.length;
        spans[span + 1] = parts.push(...split(terms[span >>> 1], vocabulary));
        counts = withRoom(counts, vocabulary.words.length);
      }
      for (let part = spans[span]; part < spans[span + 1]; part++, total++) {
        if (++counts[parts[part]] > 1) continue;
        if (size === words.length) words = withRoom(words, size + 1);
        words[size++] = parts[part];
      }
    }
    weights = withRoom(weights, size);
    for (let entry = ends[patent]; entry < size; counts[words[entry++]] = 0)
      weights[entry] = Math.sqrt(counts[words[entry]] / total);
  }
  return { ends, words, weights };
}

/**
 * How far each patent's title and abstract are in the field's own words, from 0 to 1 for as far as the mean invention's
 * or further. A word weighs the square of how much the inventions use it, and less if it is an everyday word, so a few
 * such as "ultrasonic" and "transducer" decide. NaN without words.
 */
export function measureBelonging(documents: Documents, originals: Int32Array, background: Background): Float64Array {
  const vocabulary = new Vocabulary();
  const { ends, words, weights } = countOpenings(documents, vocabulary);
  const use = new Float64Array(vocabulary.words.length);
  let inventions = 0;
  originals.forEach((original, patent) => {
    if (original !== patent) return;
    inventions++;
    for (let entry = ends[patent]; entry < ends[patent + 1]; entry++) use[words[entry]] += weights[entry];
  });
  const worth = use.map(
    (amount, word) => amount ** 2 / (1 + background.documentsWith(vocabulary.words[word]) / EVERYDAY),
  );
  const mean = use.reduce((total, amount, word) => total + amount * worth[word], 0) / inventions;
  return new Float64Array(originals.length).map((_, patent) => {
    let own = ends[patent + 1] > ends[patent] ? 0 : NaN;
    for (let entry = ends[patent]; entry < ends[patent + 1]; entry++) own += weights[entry] * worth[words[entry]];
    return Math.min(own / mean, 1);
  });
}
