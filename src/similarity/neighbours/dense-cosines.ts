import { pickRows } from '../../compute/dense.js';
import { loadTensors } from '../../compute/tensors.js';
import type { DenseCosines, Search } from './search.js';

/** How many vectors are multiplied with all targets at once. */
const BLOCK = 128;

export async function openDenseCosines({
  embeddings,
  targets,
}: Required<Pick<Search, 'embeddings' | 'targets'>>): Promise<DenseCosines> {
  const tf = await loadTensors();
  const { size, values, among = values } = embeddings;
  const columns = tf.tidy(() =>
    tf.transpose(tf.tensor2d(pickRows({ size, values: among }, targets).values, [targets.length, size])),
  );
  let first = -BLOCK;
  let block = new Float32Array();
  return {
    rowOf(vector) {
      if (vector >= first + BLOCK) {
        first = vector - (vector % BLOCK);
        const rows = values.slice(size * first, size * (first + BLOCK));
        // `tidy` would look through every value of an array that it returned.
        const product = tf.tidy(() => tf.matMul(tf.tensor2d(rows, [rows.length / size, size]), columns));
        block = product.dataSync() as typeof block;
        product.dispose();
      }
      return block.subarray(targets.length * (vector - first), targets.length * (vector - first + 1));
    },
    dispose: () => columns.dispose(),
  };
}
