/** KEA (Witten et al., 1999): naive Bayes on a phrase's discretised TF×IDF and first position. */
import type { Evidence } from './evidence.js';

/** How many of the training candidates of one class fell into each bin of each feature. */
interface ClassCounts {
  weight: number[];
  position: number[];
}

export interface KeaModel {
  keys: ClassCounts;
  others: ClassCounts;
}

/** Half an octave each, from a TF×IDF of 2⁻⁵. */
const WEIGHT_BINS = 14;
const POSITION_BINS = 10;
/** A typical IDF in bits, for a lone patent. */
const USUAL_IDF = 8;

function weightBin({ candidates, sizes, documents, phraseDocuments }: Evidence, entry: number): number {
  const idf = documents < 2 ? USUAL_IDF : Math.log2(documents / phraseDocuments[entry]);
  const bin = Math.floor(2 * (Math.log2((candidates.frequencies[entry] / sizes[entry]) * idf) + 5));
  return Math.min(Math.max(bin, 0), WEIGHT_BINS - 1);
}

const positionBin = ({ candidates }: Evidence, entry: number): number =>
  Math.floor(POSITION_BINS * candidates.positions[entry]);

export function untrainedKea(): KeaModel {
  const none = (): ClassCounts => ({ weight: Array(WEIGHT_BINS).fill(0), position: Array(POSITION_BINS).fill(0) });
  return { keys: none(), others: none() };
}

/** Teaches the model one candidate. */
export function trainKea(model: KeaModel, evidence: Evidence, entry: number, isKey: boolean): void {
  const counts = isKey ? model.keys : model.others;
  counts.weight[weightBin(evidence, entry)]++;
  counts.position[positionBin(evidence, entry)]++;
}

/** For each candidate, the chance that it is a keyphrase. Counts are smoothed by adding one. */
export function scoreKea(evidence: Evidence, model: KeaModel): Float32Array {
  const [keys, others] = [model.keys, model.others].map(({ weight, position }) => {
    const total = weight.reduce((sum, count) => sum + count);
    const shares = (counts: number[]): number[] => counts.map((count) => (count + 1) / (total + counts.length));
    return { prior: total + 1, weight: shares(weight), position: shares(position) };
  });
  return evidence.sizes.map((_, entry) => {
    const weight = weightBin(evidence, entry);
    const position = positionBin(evidence, entry);
    const key = keys.prior * keys.weight[weight] * keys.position[position];
    return key / (key + others.prior * others.weight[weight] * others.position[position]);
  });
}
