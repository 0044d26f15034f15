import { withRoom } from '../compute/with-room.js';
import { PairIndex } from '../compute/pair-index.js';
import type { DatedTexts } from '../similarity/dated-texts.js';

/** Each patent's distinct words and bigrams. Words keep their numbers, and bigrams follow them. */
export interface Terms {
  /** Patent p has the entries from `starts[p]` up to `starts[p + 1]`. */
  starts: Uint32Array;
  terms: Uint32Array;
  /** Uses in the patent, up to 255. */
  counts: Uint8ClampedArray;
  termCount: number;
  /** A term's one or two words. */
  wordsOf(term: number): number[];
}

/** A bigram is two different words next to each other in the original text. */
export function termsOf(texts: DatedTexts): Terms {
  const { tokens } = texts;
  const wordCount = texts.documentFrequencies.length;
  const bigrams = new PairIndex();
  const starts = new Uint32Array(texts.starts.length);
  // Room for the most there can be; the pages that are never written take no memory.
  const terms = new Uint32Array(2 * tokens.length + 1);
  const counts = new Uint8ClampedArray(terms.length);
  /** Each term's latest entry, plus one. */
  let latest = new Uint32Array(wordCount);
  let size = 0;

  function add(term: number, patentStart: number): void {
    if (latest[term] <= patentStart) {
      terms[size] = term;
      latest[term] = ++size;
    }
    counts[latest[term] - 1]++;
  }

  for (let patent = 0; patent + 1 < starts.length; patent++) {
    const end = texts.starts[patent + 1];
    latest = withRoom(latest, wordCount + bigrams.size + end - texts.starts[patent]);
    for (let at = texts.starts[patent], before = -1; at < end; at++) {
      const word = tokens[at] >>> 1;
      add(word, starts[patent]);
      if (tokens[at] & 1 && word !== before) add(wordCount + bigrams.add(before, word), starts[patent]);
      before = word;
    }
    starts[patent + 1] = size;
  }
  const wordsOf = (term: number): number[] =>
    term < wordCount ? [term] : [bigrams.first(term - wordCount), bigrams.second(term - wordCount)];
  return { starts, terms, counts, termCount: wordCount + bigrams.size, wordsOf };
}
