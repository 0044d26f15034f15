import { scramble } from './random.js';
import { withRoom } from './with-room.js';

const hashOf = (first: number, second: number): number => scramble(Math.imul(first, 0x9e3779b1) + second);

/** Numbers pairs of 32-bit integers 0, 1, 2, … as they come. Unlike a Map, it holds hundreds of millions. */
export class PairIndex {
  size = 0;
  private pairs = new Int32Array(2048);
  /** Open addressing; a slot holds a pair's number plus one. */
  private slots = new Int32Array(2048);

  /** The pair's number, or −1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  /**
   * `find` for each of the pairs in `wanted`. In a large index every look-up waits for memory, so each step is taken for
   * all of them before the next, and the waits overlap.
   */
  findAll(wanted: Int32Array, found: Int32Array): void {
    const { slots, pairs } = this;
    const mask = slots.length - 1;
    for (let at = 0; at < found.length; at++) found[at] = slots[hashOf(wanted[2 * at], wanted[2 * at + 1]) & mask] - 1;
    for (let at = 0; at < found.length; at++) {
      const pair = 2 * Math.max(found[at], 0);
      found[at] |= -Number(((pairs[pair] ^ wanted[2 * at]) | (pairs[pair + 1] ^ wanted[2 * at + 1])) !== 0);
    }
    for (let at = 0; at < found.length; at++)
      if (found[at] < 0) found[at] = this.find(wanted[2 * at], wanted[2 * at + 1]);
  }

  /** The pair's number, which is `size` − 1 if the pair is new. */
  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    this.pairs = withRoom(this.pairs, 2 * this.size + 2);
    this.pairs[2 * this.size] = first;
    this.pairs[2 * this.size + 1] = second;
    this.slots[slot] = ++this.size;
    if (2 * this.size > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** Forgets all pairs. */
  clear(): void {
    this.size = 0;
    this.slots = this.slots.length > 2048 ? new Int32Array(2048) : this.slots.fill(0);
  }

  first(pair: number): number {
    return this.pairs[2 * pair];
  }

  second(pair: number): number {
    return this.pairs[2 * pair + 1];
  }

  private slotOf(first: number, second: number): number {
    const { slots, pairs } = this;
    const mask = slots.length - 1;
    for (let slot = hashOf(first, second) & mask; ; slot = (slot + 1) & mask) {
      const at = 2 * slots[slot] - 2;
      if (at < 0 || (pairs[at] === (first | 0) && pairs[at + 1] === (second | 0))) return slot;
    }
  }

  private grow(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    for (let pair = 0; pair < this.size; pair++)
      this.slots[this.slotOf(this.first(pair), this.second(pair))] = pair + 1;
  }
}
