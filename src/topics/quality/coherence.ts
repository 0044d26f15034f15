import { PairIndex } from '../../compute/pair-index.js';
import { sum } from '../../compute/sums.js';
import { defineTask } from '../../run/task.js';
import type { Documents } from '../../words/documents.js';

interface CoherenceRequest extends Pick<Documents, 'starts' | 'tokens'> {
  termCount: number;
  /** For each topic, the numbers of its top words. */
  topics: number[][];
}

const WINDOW = 10;
/** Stands in for the probability of two words that never meet. */
const EPSILON = 1e-12;

const pairsOf = (words: number[]): [number, number][] =>
  words.flatMap((word, at) => words.slice(0, at).map((other): [number, number] => [word, other]));

/**
 * Each topic's mean normalised pointwise mutual information over the pairs of its words, in windows of ten words that
 * slide through each document. It counts as gensim's `c_npmi` does: a word is out of the window as soon as one of its
 * occurrences has left, until the next comes in. A word is counted when it goes out, so no window is searched.
 */
export function coherenceOf({ starts, tokens, termCount, topics }: CoherenceRequest): number[] {
  const pairs = new PairIndex();
  const isWanted = new Uint8Array(termCount);
  for (const word of topics.flat()) isWanted[word] = 1;
  for (const [one, other] of topics.flatMap(pairsOf)) pairs.add(Math.min(one, other), Math.max(one, other));
  const alone = new Float64Array(termCount);
  const together = new Float64Array(pairs.size);
  /** For a word in the window, the first window that it was in; otherwise −1. */
  const since = new Int32Array(termCount).fill(-1);
  const inside = new Int32Array(WINDOW);
  let [held, windows] = [0, 0];

  function enter(word: number, window: number): void {
    if (!isWanted[word] || since[word] >= 0) return;
    since[word] = window;
    inside[held++] = word;
  }

  function leave(word: number, window: number): void {
    if (since[word] < 0) return;
    alone[word] += window - since[word];
    held--;
    for (let at = 0; at < held; at++) {
      if (inside[at] === word) inside[at] = inside[held];
      const other = inside[at];
      const pair = word < other ? pairs.find(word, other) : pairs.find(other, word);
      if (pair >= 0) together[pair] += window - Math.max(since[word], since[other]);
    }
    since[word] = -1;
  }

  for (let document = 0; document + 1 < starts.length; document++) {
    const [first, end] = [starts[document], starts[document + 1]];
    const count = Math.max(end - first - WINDOW + 1, 1);
    for (let at = first; at < Math.min(first + WINDOW, end); at++) enter(tokens[at] >>> 1, 0);
    for (let window = 1; window < count; window++) {
      leave(tokens[first + window - 1] >>> 1, window);
      enter(tokens[first + window + WINDOW - 1] >>> 1, window);
    }
    while (held > 0) leave(inside[0], count);
    windows += count;
  }

  function npmi([one, other]: [number, number]): number {
    const joint = together[pairs.find(Math.min(one, other), Math.max(one, other))] / windows + EPSILON;
    return Math.log((joint * windows ** 2) / (alone[one] * alone[other])) / -Math.log(joint);
  }
  return topics.map(pairsOf).map((own) => sum(own.map(npmi)) / own.length);
}

export const coherenceTask = defineTask(import.meta.url, 'coherenceTask', coherenceOf);
