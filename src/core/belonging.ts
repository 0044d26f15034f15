/** A search for a field also finds patents that only mention it. Those are cited for something else. */
import { TEXT_FIELDS } from '../corpus/patent.js';
import type { Background } from '../phrases/background.js';
import { STOCK_WORDS } from '../text/stock-words.js';
import { Vocabulary } from '../text/vocabulary.js';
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
  const vocabulary = new Vocabulary();
  const wordsOfTerm = new Array<number[]>(terms.length);
  /** "Neural-network-based" has the words of "neural network". */
  const split = (term: number): number[] =>
    (wordsOfTerm[term] ??= terms[term]
      .split('-')
      .flatMap((part) => (part.length < 2 || STOCK_WORDS.has(part) ? [] : vocabulary.add(part))));
  const counts: number[] = [];
  /** Visits the words of a patent's title and abstract, with their weights in its unit vector. */
  function visit(patent: number, take: (word: number, weight: number) => void): void {
    const at = TEXT_FIELDS.length * patent;
    const end = starts[patent] + fieldLengths[at] + fieldLengths[at + 1];
    const words: number[] = [];
    for (let token = starts[patent]; token < end; token++) {
      for (const word of split(tokens[token] >>> 1))
        if ((counts[word] = (counts[word] ?? 0) + 1) === 1) words.push(word);
    }
    const length = Math.sqrt(words.reduce((total, word) => total + counts[word], 0));
    for (const word of words) {
      take(word, Math.sqrt(counts[word]) / length);
      counts[word] = 0;
    }
  }

  const use: number[] = [];
  const inventions = originals.filter((original, patent) => original === patent);
  for (const patent of inventions) visit(patent, (word, weight) => (use[word] = (use[word] ?? 0) + weight));
  const worth = use.map(
    (amount, word) => amount ** 2 / (1 + background.documentsWith(vocabulary.words[word]) / EVERYDAY),
  );
  const mean = use.reduce((total, amount, word) => total + amount * worth[word], 0) / inventions.length;
  return Float64Array.from(originals, (_, patent) => {
    let own = NaN;
    visit(patent, (word, weight) => (own = (own || 0) + weight * (worth[word] ?? 0)));
    return Math.min(own / mean, 1);
  });
}
