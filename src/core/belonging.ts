/** A search for a field also finds patents that only mention it. Those are cited for something else. */
import { TEXT_FIELDS } from '../corpus/patent.js';
import type { Background } from '../phrases/background.js';
import { STOCK_WORDS } from '../text/stock-words.js';
import type { Documents } from '../words/documents.js';

/** A word that this many documents of the background have, which are not patents, counts half. */
const EVERYDAY = 5;

/**
 * How far each patent's title and abstract are in the field's own words, from 0 to 1 for as far as the mean invention's
 * or further. A word weighs the square of how much the inventions use it, and less if it is an everyday word, so a few
 * such as "ultrasonic" and "transducer" decide. NaN without words.
 */
export function measureBelonging(
  { terms, starts, tokens, fieldLengths }: Documents,
  originals: Int32Array,
  background: Background,
): Float64Array {
  const isOwn = Uint8Array.from(terms, (term) => Number(!STOCK_WORDS.has(term)));
  const counts = new Uint32Array(terms.length);
  /** Visits the words of a patent's title and abstract, with their weights in its unit vector. */
  function visit(patent: number, take: (word: number, weight: number) => void): void {
    const at = TEXT_FIELDS.length * patent;
    const end = starts[patent] + fieldLengths[at] + fieldLengths[at + 1];
    const words: number[] = [];
    for (let token = starts[patent]; token < end; token++) {
      const word = tokens[token] >>> 1;
      if (isOwn[word] && counts[word]++ === 0) words.push(word);
    }
    const length = Math.sqrt(words.reduce((total, word) => total + counts[word], 0));
    for (const word of words) {
      take(word, Math.sqrt(counts[word]) / length);
      counts[word] = 0;
    }
  }

  const use = new Float64Array(terms.length);
  const inventions = originals.filter((original, patent) => original === patent);
  for (const patent of inventions) visit(patent, (word, weight) => (use[word] += weight));
  const worth = use.map(
    (amount, word) => amount && amount ** 2 / (1 + background.documentsWith(terms[word]) / EVERYDAY),
  );
  const mean = use.reduce((total, amount, word) => total + amount * worth[word], 0) / inventions.length;
  return Float64Array.from(originals, (_, patent) => {
    let own = NaN;
    visit(patent, (word, weight) => (own = (own || 0) + weight * worth[word]));
    return Math.min(own / mean, 1);
  });
}
