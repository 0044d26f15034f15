import { PairIndex } from '../../compute/pair-index.js';

let [firstHash, secondHash] = [0, 0];

function hash(key: string): void {
  let [first, second] = [0x811c9dc5, key.length];
  for (let at = 0; at < key.length; at++) {
    const code = key.charCodeAt(at);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second + code, 0x85ebca6b);
    second ^= second >>> 15;
  }
  [firstHash, secondHash] = [first, second];
}

/** Numbers keys 0, 1, 2, … as they come. It keeps 64 bits of each, outside the heap, instead of its text. */
export class KeyIndex {
  private readonly pairs = new PairIndex();

  get size(): number {
    return this.pairs.size;
  }

  add(key: string): number {
    hash(key);
    return this.pairs.add(firstHash, secondHash);
  }

  /** The key's number, or −1. */
  find(key: string): number {
    hash(key);
    return this.pairs.find(firstHash, secondHash);
  }
}
