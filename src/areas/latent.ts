/** A few dense dimensions in which inventions on one subject lie close, even if they share no word. */
import type { Dense } from '../compute/dense.js';
import type { Tensor, Tensors } from '../compute/tensors.js';
import type { Embeddings } from '../similarity/graph-types.js';
import type { Vectors } from '../similarity/neighbours/vectors.js';
import { multiply, transpose } from './matrices.js';

const POWER_STEPS = 5;
const SMOOTHING_STEPS = 4;
/** What an invention keeps of its own vector in each step of smoothing. Its neighbours give the rest. */
const OWN_SHARE = 0.2;
/** A direction with less of its squared length left, once the earlier ones are taken out, is rounding noise. */
const NOISE = 1e-5;

const toTensor = (tf: Tensors, { size, values }: Dense): Tensor => tf.tensor2d(values, [values.length / size, size]);
const toDense = (matrix: Tensor): Dense => ({
  size: matrix.shape[1] as number,
  values: matrix.dataSync() as Float32Array,
});

function unitRows(tf: Tensors, rows: Tensor): Tensor {
  return tf.tidy(() => tf.mul(rows, tf.rsqrt(tf.add(tf.sum(tf.square(rows), 1, true), 1e-20))));
}

/** From the products of a matrix's columns with each other, the mix of them that is orthonormal (Gram–Schmidt). */
function orthonormalMix(products: number[][]): number[][] {
  const mixes: number[][] = [];
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  products.forEach((ofColumn, column) => {
    const overlaps = mixes.map((mix) => dot(mix, ofColumn));
    const left = ofColumn[column] - dot(overlaps, overlaps);
    const mix = products.map((_, at) => +(at === column));
    overlaps.forEach((overlap, earlier) => mixes[earlier].forEach((part, at) => (mix[at] -= overlap * part)));
    mixes.push(mix.map((part) => (left > NOISE * ofColumn[column] ? part / Math.sqrt(left) : 0)));
  });
  return mixes;
}

function orthonormal(tf: Tensors, columns: Tensor): Tensor {
  const products = tf.matMul(tf.transpose(columns), columns).arraySync() as number[][];
  return tf.matMul(columns, tf.transpose(tf.tensor2d(orthonormalMix(products))));
}

/** A matrix by its number of columns, its product with another, and that of its transpose. */
interface Matrix {
  columns: number;
  times(other: Tensor): Tensor;
  transposedTimes(other: Tensor): Tensor;
}

/** A matrix's rows in its leading directions, by subspace iteration, less their mean and at unit length. */
function reduce(tf: Tensors, matrix: Matrix, size: number, random: () => number): Tensor {
  const start = new Float32Array(matrix.columns * size).map(() => random() - 0.5);
  let basis = tf.tensor2d(start, [matrix.columns, size]) as Tensor;
  for (let step = 0; step < POWER_STEPS; step++) {
    basis = tf.tidy(() => orthonormal(tf, matrix.transposedTimes(matrix.times(basis))));
  }
  const rows = unitRows(tf, matrix.times(basis));
  return unitRows(tf, tf.sub(rows, tf.mean(rows, 0)));
}

export interface Space {
  words: Vectors;
  embeddings: Embeddings | null;
  links: Vectors;
}

const sparseTimes = (tf: Tensors, sparse: Vectors, other: Tensor): Tensor =>
  toTensor(tf, multiply(sparse, toDense(other)));

function sparseMatrix(tf: Tensors, rows: Vectors): Matrix {
  const columns = transpose(rows);
  return {
    columns: rows.termCount,
    times: (other) => sparseTimes(tf, rows, other),
    transposedTimes: (other) => sparseTimes(tf, columns, other),
  };
}

function denseMatrix(tf: Tensors, dense: Dense): Matrix {
  const rows = toTensor(tf, dense);
  const columns = tf.transpose(rows);
  return {
    columns: dense.size,
    times: (other) => tf.matMul(rows, other),
    transposedTimes: (other) => tf.matMul(columns, other),
  };
}

/** Latent semantic analysis of the words, and of any embeddings beside them, averaged over neighbours. */
export function latentOf(tf: Tensors, { words, embeddings, links }: Space, size: number, random: () => number): Dense {
  const weight = embeddings?.weight ?? 0;
  const partOf = (open: () => Matrix, share: number): Tensor =>
    tf.tidy(() => tf.mul(reduce(tf, open(), size, random), Math.sqrt(share)));
  const latent = tf.tidy(() => {
    const parts: Tensor[] = [];
    if (weight < 1 && words.termCount > 0) parts.push(partOf(() => sparseMatrix(tf, words), 1 - weight));
    if (embeddings && weight > 0) parts.push(partOf(() => denseMatrix(tf, embeddings), weight));
    let smoothed = parts.length > 0 ? tf.concat(parts, 1) : tf.zeros([links.termCount, size]);
    const kept = tf.mul(smoothed, OWN_SHARE / (1 - OWN_SHARE));
    tf.dispose(parts);
    for (let step = 0; step < SMOOTHING_STEPS; step++) {
      const before = smoothed;
      smoothed = tf.tidy(() => tf.mul(tf.add(kept, sparseTimes(tf, links, before)), 1 - OWN_SHARE));
      before.dispose();
    }
    return unitRows(tf, smoothed);
  });
  const dense = toDense(latent);
  latent.dispose();
  return dense;
}
