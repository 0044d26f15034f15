/**
 * The key of a method by which an object says what to show for it, in `show` and as a notebook cell's last value.
 * The method gives a table, a figure, a sentence or a list of those.
 *
 * @example
 * class Model {
 *   [DISPLAY]() { return ['16 topics', this.summary()]; }
 * }
 */
export const DISPLAY: unique symbol = Symbol.for('patent-nuggets.display');
