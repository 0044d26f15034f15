import { scramble } from '../../compute/random.js';

/** The least positive normal float: vectors that share no term are not neighbours. */
const ABOVE_ZERO = 2 ** -126;

/** Whether one entry ranks below another. A tie goes by a hash, so that it favours neither old nor new patents. */
function isWorse(value: number, position: number, otherValue: number, otherPosition: number): boolean {
  return value < otherValue || (value === otherValue && scramble(position) < scramble(otherPosition));
}

/** Keeps the positions with the highest values, in a heap whose root is the worst of them. */
export class Shortlist {
  size = 0;
  /** A value below this cannot get in. */
  floor = ABOVE_ZERO;
  readonly positions: Int32Array;
  private readonly values: Float64Array;

  constructor(private readonly capacity: number) {
    this.positions = new Int32Array(capacity);
    this.values = new Float64Array(capacity);
  }

  offer(position: number, value: number): void {
    const { positions, values } = this;
    if (value < this.floor) return;
    if (this.size < this.capacity) {
      positions[this.size] = position;
      values[this.size] = value;
      if (++this.size < this.capacity) return;
      this.heapify();
    } else if (isWorse(values[0], positions[0], value, position)) {
      this.sink(0, position, value);
    }
    this.floor = values[0];
  }

  /** Writes the positions to `target`, best first, and any `targetValues` beside them, and empties the list. */
  drain(target: Int32Array, offset: number, targetValues?: Float32Array): void {
    if (this.size < this.capacity) this.heapify();
    while (this.size > 0) {
      target[offset + --this.size] = this.positions[0];
      if (targetValues) targetValues[offset + this.size] = this.values[0];
      this.sink(0, this.positions[this.size], this.values[this.size]);
    }
    this.clear();
  }

  clear(): void {
    this.size = 0;
    this.floor = ABOVE_ZERO;
  }

  private heapify(): void {
    for (let slot = (this.size >> 1) - 1; slot >= 0; slot--) this.sink(slot, this.positions[slot], this.values[slot]);
  }

  private sink(slot: number, position: number, value: number): void {
    const { positions, values, size } = this;
    for (let child = 2 * slot + 1; child < size; slot = child, child = 2 * slot + 1) {
      if (child + 1 < size && isWorse(values[child + 1], positions[child + 1], values[child], positions[child]))
        child++;
      if (!isWorse(values[child], positions[child], value, position)) break;
      positions[slot] = positions[child];
      values[slot] = values[child];
    }
    positions[slot] = position;
    values[slot] = value;
  }
}
