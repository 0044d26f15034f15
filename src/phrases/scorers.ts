import { loadTensors, type Tensor, type Tensors } from '../compute/tensors.js';
import type { Evidence } from './evidence.js';
import { bm25, klip, legal, paper } from './formulas.js';
import { scoreKea, type KeaModel } from './kea.js';
import { KEA_MODEL } from './trained.js';

/** Gives each candidate of a batch a score; higher is better. */
type Scorer = (evidence: Evidence, kea?: KeaModel) => Promise<Float32Array>;

function onTensors(formula: (tf: Tensors, evidence: Evidence) => Tensor): Scorer {
  return async (evidence) => {
    const tf = await loadTensors();
    if (evidence.sizes.length === 0) return new Float32Array();
    const scores = tf.tidy(() => formula(tf, evidence));
    return scores.data<'float32'>().finally(() => scores.dispose());
  };
}

/** The methods that rank the paper's candidates. A new one is a formula and a line here. */
export const SCORERS = {
  paper: onTensors(paper),
  kea: async (evidence, kea = KEA_MODEL) => scoreKea(evidence, kea),
  legal: onTensors(legal),
  klip: onTensors(klip),
  bm25: onTensors(bm25),
} satisfies Record<string, Scorer>;
