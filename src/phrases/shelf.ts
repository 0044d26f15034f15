import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';

/** Keeps plain data outside the JavaScript heap until a second pass needs it. */
export class Shelf<Item> {
  private readonly packed: Buffer[] = [];

  get size(): number {
    return this.packed.length;
  }

  put(item: Item): void {
    this.packed.push(serialize(item));
  }

  /** The items in order. Between two of them, other work and interrupts get their turn. */
  async *items(signal?: AbortSignal): AsyncGenerator<Item> {
    for (const bytes of this.packed) {
      await setImmediate();
      signal?.throwIfAborted();
      yield deserialize(bytes) as Item;
    }
  }
}
