import type { Tensor, Tensors } from '../../compute/tensors.js';
import { oneOf, positive } from '../../options/kinds.js';
import { withFlag, type Schema } from '../../options/schema.js';
import { InputError } from '../../run/errors.js';

/** The time decay factor F(Δt) of equations 3 and 4. */
const windows = {
  rectangular: (tf: Tensors, gaps: Tensor, sigma: number) => tf.cast(tf.lessEqual(tf.abs(gaps), sigma), 'float32'),
  gaussian: (tf: Tensors, gaps: Tensor, sigma: number) => tf.exp(tf.div(tf.square(gaps), -2 * sigma ** 2)),
};

/** The shape of the paper's window. */
export type WindowName = keyof typeof windows;

/** The window over which the paper's novelty and influence are summed. */
export interface WindowOptions {
  /** How years are weighted by their distance. Default: `'gaussian'`. */
  window?: WindowName;
  /** Half the window's size, in years. Default: 10. */
  sigma?: number;
}

export const WINDOW_OPTIONS: Schema<WindowOptions> = {
  window: oneOf('window', windows),
  sigma: withFlag(positive('Sigma'), '--sigma <years>', "the window of the paper's methods (default: 10)"),
};

/** A narrower window gives the neighbouring years no weight, and equation 6 divides by it. */
const LEAST_SIGMA = { rectangular: 1, gaussian: 0.2 };

export function settleWindow({ window = 'gaussian', sigma = 10 }: WindowOptions): Required<WindowOptions> {
  if (sigma >= LEAST_SIGMA[window]) return { window, sigma };
  throw new InputError(`Sigma must be at least ${LEAST_SIGMA[window]} for a ${window} window, not ${sigma}.`);
}

/** Each topic's novelty and influence in each year, topic after topic. Both are 0/0, NaN, at one end of the timeline. */
export interface TopicScores {
  novelty: Float32Array;
  influence: Float32Array;
}

/** Equations 5 to 7, for the levels [topics, years]. */
export function scoreLevels(tf: Tensors, levels: number[][], { window, sigma }: Required<WindowOptions>): TopicScores {
  const [novelty, influence] = tf.tidy(() => {
    const years = tf.range(0, levels[0].length);
    const gaps = tf.sub(years, tf.expandDims(years, 1)); // The scored year (column) less the other year (row).
    const decay = windows[window](tf, gaps, sigma);
    const weighted = (side: Tensor): Tensor => tf.matMul(tf.tensor2d(levels), tf.mul(decay, tf.cast(side, 'float32')));
    const past = tf.div(years, weighted(tf.greater(gaps, 0)));
    const future = tf.div(weighted(tf.less(gaps, 0)), tf.reverse(years));
    return [past.dataSync() as Float32Array, future.dataSync() as Float32Array];
  });
  return { novelty, influence };
}
