import { sum } from '../compute/sums.js';
import { loadTensors } from '../compute/tensors.js';
import type { DomainTopics } from './fit-domain.js';
import type { YearlyCounts } from './yearly-counts.js';

/** Further steps fit the counts' noise. */
const STEPS = 30;

/**
 * For each topic, the patents' worth of it in each year, where a model holds only its signatures' counts. Topics share
 * signatures, so those counts move far less than the topics do. φ tells how much each topic adds to each count, and
 * expectation maximisation takes that apart.
 */
export async function estimateYearlyPatents(
  { terms, phi, topicCount, sizes, signatures, patentCount }: DomainTopics,
  { counts }: YearlyCounts,
): Promise<number[][]> {
  const tf = await loadTensors();
  const rowOf = new Map(terms.map((term, row) => [term, row]));
  // How much of each topic's count, over all years, comes from each topic.
  const sources = signatures.map((own, counted) => {
    const rows = own.flatMap(({ term }) => rowOf.get(term) ?? []);
    const parts = sizes.map((size, topic) => size * sum(rows.map((row) => phi[row * topicCount + topic])));
    const scale = sum(counts[counted]) / sum(parts);
    return parts.map((part) => part * scale);
  });
  const estimate = tf.tidy(() => {
    const [observed, mixing] = [tf.tensor2d(counts), tf.tensor2d(sources)];
    const credit = tf.div(tf.transpose(mixing), tf.expandDims(tf.sum(mixing, 0), 1));
    // The part of each topic that falls in each year.
    let spread = tf.ones(observed.shape);
    for (let step = 0; step < STEPS; step++) {
      spread = tf.mul(spread, tf.matMul(credit, tf.div(observed, tf.maximum(tf.matMul(mixing, spread), 1e-9))));
    }
    return tf.mul(spread, tf.tensor2d(sizes.map((size) => [size * patentCount])));
  });
  const patents = estimate.arraySync() as number[][];
  estimate.dispose();
  return patents;
}
