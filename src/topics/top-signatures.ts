import { defineTask } from '../run/task.js';
import { indices } from '../tables/group.js';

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
  /** As in `Documents`. */
  tokens: Uint32Array;
  /** p(term | topic), a row for each of the first terms. Later terms are outside the model. */
  phi: Float32Array;
  topicCount: number;
  /** How many unigrams, and how many bigrams. */
  top: number;
}

/** The best few of those offered. Among equals, the first offered wins. */
class Best {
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
  const best = indices(topicCount).map(() => new Best(top));
  const bars = new Float64Array(topicCount);
  for (let at = 0, term = 0; at < phi.length; term++) {
    for (let topic = 0; topic < topicCount; topic++, at++) {
      if (phi[at] > bars[topic]) bars[topic] = best[topic].add({ words: [term], probability: phi[at] });
    }
  }
  return best.map(({ items }) => items);
}

/** The second word of every bigram in the text, grouped by the first word. */
function groupBigrams(tokens: Uint32Array, termCount: number): { starts: Uint32Array; seconds: Uint32Array } {
  const starts = new Uint32Array(termCount + 3);
  // Without branches, which would be mispredicted half the time: what is not a bigram goes to one extra group.
  const groupOf = (at: number): number => {
    const first = tokens[at - 1] >>> 1;
    const second = tokens[at] >>> 1;
    const counted = tokens[at] & +(first !== second) & +(first < termCount) & +(second < termCount);
    return termCount + ((first - termCount) & -counted);
  };
  for (let at = 1; at < tokens.length; at++) starts[groupOf(at) + 2]++;
  for (let term = 1; term <= termCount; term++) starts[term + 1] += starts[term];
  const seconds = new Uint32Array(starts[termCount + 1] + 1);
  for (let at = 1; at < tokens.length; at++) {
    const group = groupOf(at);
    seconds[starts[group + 1]] = tokens[at] >>> 1;
    starts[group + 1] += +(group < termCount);
  }
  return { starts, seconds: seconds.subarray(0, -1) };
}

/** Equation 1: p(wᵢwⱼ | z) = p(wᵢ | z) p(wⱼ | z) p(wᵢwⱼ). `highest` is each topic's greatest word probability. */
function topBigrams({ tokens, phi, topicCount, top }: SignatureSearch, highest: number[]): CodedSignature[][] {
  const termCount = phi.length / topicCount;
  const { starts, seconds } = groupBigrams(tokens, termCount);
  const best = indices(topicCount).map(() => new Best(top));
  const bars = new Float64Array(topicCount);
  const counts = new Uint32Array(termCount);
  const topics = indices(topicCount);
  for (let first = 0; first < termCount; first++) {
    const followers = seconds.subarray(starts[first], starts[first + 1]);
    const row = first * topicCount;
    // No bigram of this word can do better than all its uses, followed by the topic's likeliest word.
    const open = topics.filter(
      (topic) => phi[row + topic] * highest[topic] * (followers.length / seconds.length) > bars[topic],
    );
    if (open.length === 0) continue;
    const distinct: number[] = [];
    for (let at = 0; at < followers.length; at++) if (counts[followers[at]]++ === 0) distinct.push(followers[at]);
    for (const second of distinct) {
      const share = counts[second] / seconds.length;
      counts[second] = 0;
      for (const topic of open) {
        const probability = phi[row + topic] * phi[second * topicCount + topic] * share;
        if (probability > bars[topic]) bars[topic] = best[topic].add({ words: [first, second], probability });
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
