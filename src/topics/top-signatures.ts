import { defineTask } from '../run/task.js';
import { indices } from '../collections/indices.js';
import type { Bigrams } from './bigrams.js';

/** The paper takes 50 unigrams and 50 bigrams. */
export const SIGNATURES_OF_A_KIND = 50;

export interface Signature {
  /** A word, or two with a space between them. */
  term: string;
  probability: number;
}

/** A word, or two words next to each other, by their term numbers. */
export interface CodedSignature {
  words: [number] | [number, number];
  probability: number;
}

export function spell({ words, probability }: CodedSignature, terms: string[]): Signature {
  return { term: words.map((word) => terms[word]).join(' '), probability };
}

export const isBigram = (term: string): boolean => term.includes(' ');

export interface SignatureSearch {
  bigrams: Bigrams;
  /** p(term | topic), a row for each term that the bigrams have. */
  phi: Float32Array;
  topicCount: number;
  /** How many unigrams, and how many bigrams. */
  top: number;
}

/** The best few of those offered. Among equals, the first offered wins. */
class Leaders {
  readonly items: CodedSignature[] = [];

  constructor(private readonly size: number) {}

  /** Takes an item, and gives the probability that the next must beat. */
  add(item: CodedSignature): number {
    const { items, size } = this;
    items.splice(items.findLastIndex(({ probability }) => probability >= item.probability) + 1, 0, item);
    if (items.length > size) items.pop();
    return items.length === size ? items[size - 1].probability : 0;
  }
}

function topUnigrams({ phi, topicCount, top }: SignatureSearch): CodedSignature[][] {
  const best = indices(topicCount).map(() => new Leaders(top));
  const thresholds = new Float64Array(topicCount);
  for (let at = 0, term = 0; at < phi.length; term++) {
    for (let topic = 0; topic < topicCount; topic++, at++) {
      if (phi[at] > thresholds[topic]) thresholds[topic] = best[topic].add({ words: [term], probability: phi[at] });
    }
  }
  return best.map(({ items }) => items);
}

/** Equation 1: p(wᵢwⱼ | z) = p(wᵢ | z) p(wⱼ | z) p(wᵢwⱼ). `highest` is each topic's greatest word probability. */
function topBigrams({ bigrams, phi, topicCount, top }: SignatureSearch, highest: number[]): CodedSignature[][] {
  const { starts, seconds, counts, total } = bigrams;
  const best = indices(topicCount).map(() => new Leaders(top));
  const thresholds = new Float64Array(topicCount);
  for (let first = 0; first + 1 < starts.length; first++) {
    const [from, to] = [starts[first], starts[first + 1]];
    let commonest = 0;
    for (let at = from; at < to; at++) commonest = Math.max(commonest, counts[at] / total);
    for (let topic = 0; topic < topicCount; topic++) {
      const ofFirst = phi[first * topicCount + topic];
      // No bigram of this word can do better than its commonest would with the topic's likeliest word.
      if (ofFirst * highest[topic] * commonest <= thresholds[topic]) continue;
      for (let at = from; at < to; at++) {
        const probability = ofFirst * phi[seconds[at] * topicCount + topic] * (counts[at] / total);
        if (probability > thresholds[topic])
          thresholds[topic] = best[topic].add({ words: [first, seconds[at]], probability });
      }
    }
  }
  return best.map(({ items }) => items);
}

/** For each topic, its likeliest unigrams and then its likeliest bigrams. */
function topSignatures(search: SignatureSearch): CodedSignature[][] {
  const unigrams = topUnigrams(search);
  const bigrams = topBigrams(
    search,
    unigrams.map((best) => best[0]?.probability ?? 0),
  );
  return unigrams.map((best, topic) => [...best, ...bigrams[topic]]);
}

export const topSignaturesTask = defineTask(import.meta.url, 'topSignaturesTask', topSignatures);
