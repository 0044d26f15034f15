/** Jalal et al.'s equations, for all the candidates of a batch at once. Logarithms are natural. */
import type { Tensor, Tensors } from '../compute/tensors.js';
import { MOST_WORDS } from './candidates.js';
import type { Evidence } from './evidence.js';

const K1 = 1.2;
const B = 0.75;

const frequencies = (tf: Tensors, { candidates }: Evidence): Tensor =>
  tf.tensor1d(new Float32Array(candidates.frequencies));

/** Eq. 2 and 3: how much more a word is repeated within patents than within other text. */
function wordScores(tf: Tensors, evidence: Evidence): Tensor {
  const importance = (counts: Float32Array, documents: Float32Array): Tensor => tf.div(counts, tf.add(documents, 1));
  const inPatents = importance(evidence.wordCounts, evidence.wordDocuments);
  return tf.div(inPatents, tf.add(importance(evidence.backgroundCounts, evidence.backgroundDocuments), 1));
}

/** For each candidate, the sum of a value over its words. */
function sumOverWords(tf: Tensors, { words }: Evidence, values: Tensor): Tensor {
  const padded = tf.concat([values, tf.zeros([1])]);
  return tf.sum(tf.reshape(tf.gather(padded, tf.tensor1d(words, 'int32')), [-1, MOST_WORDS]), 1);
}

/** Eq. 4, KL informativeness. For a lone patent it would be 0 throughout, so there it is left out. */
function informativeness(tf: Tensors, evidence: Evidence): Tensor {
  const share = tf.div(frequencies(tf, evidence), evidence.sizes);
  if (evidence.documents < 2) return tf.onesLike(share);
  return tf.mul(share, tf.log(tf.div(share, tf.div(evidence.phraseCounts, evidence.occurrences))));
}

/** Eq. 1: the sum of the logarithms of the word scores, times the informativeness. */
export function paper(tf: Tensors, evidence: Evidence): Tensor {
  return tf.mul(sumOverWords(tf, evidence, tf.log(wordScores(tf, evidence))), informativeness(tf, evidence));
}

/** Eq. 5: the logarithm of the sum of the word scores, times the informativeness. */
export function legal(tf: Tensors, evidence: Evidence): Tensor {
  return tf.mul(tf.log(sumOverWords(tf, evidence, wordScores(tf, evidence))), informativeness(tf, evidence));
}

/** Informativeness plus eq. 6, the phraseness of a phrase of several words. */
export function klip(tf: Tensors, evidence: Evidence): Tensor {
  const { sizes, lengths, candidates } = evidence;
  const share = tf.div(frequencies(tf, evidence), sizes);
  const logChance = tf.sub(candidates.logWordCounts, tf.mul(lengths, tf.log(sizes)));
  const phraseness = tf.mul(share, tf.sub(tf.log(share), logChance));
  return tf.add(informativeness(tf, evidence), tf.mul(phraseness, tf.minimum(tf.sub(lengths, 1), 1)));
}

/** Eq. 7 and 8, with BM25's own 1 − b where the paper prints 1 + b. A lone patent has no IDF. */
export function bm25(tf: Tensors, evidence: Evidence): Tensor {
  const { documents, occurrences, sizes, phraseDocuments } = evidence;
  const frequency = frequencies(tf, evidence);
  const length = tf.add(1 - B, tf.mul(sizes, (B * documents) / occurrences));
  const saturated = tf.div(tf.mul(frequency, K1 + 1), tf.add(frequency, tf.mul(length, K1)));
  if (documents < 2) return saturated;
  return tf.mul(saturated, tf.log(tf.div(tf.sub(documents + 0.5, phraseDocuments), tf.add(phraseDocuments, 0.5))));
}
