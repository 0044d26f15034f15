import { sharedArray } from '../compute/arrays.js';
import type { Bags } from '../words/documents.js';

/** Some of a domain's documents, as bags of the model's words. */
export interface Shard extends Bags {
  /** Each document's number of tokens. */
  lengths: Uint32Array;
  tokenCount: number;
}

/** Copies the chosen documents. `termOf` gives each of their terms its row in the model, or −1 to leave it out. */
export function makeShard(bags: Bags, documents: ArrayLike<number>, termOf: Int32Array): Shard {
  let room = 0;
  for (let at = 0; at < documents.length; at++) room += bags.starts[documents[at] + 1] - bags.starts[documents[at]];
  const starts = sharedArray(Uint32Array, documents.length + 1);
  const lengths = sharedArray(Uint32Array, documents.length);
  const terms = sharedArray(Uint32Array, room);
  const counts = sharedArray(Uint32Array, room);
  let next = 0;
  for (let at = 0; at < documents.length; at++) {
    let length = 0;
    for (let entry = bags.starts[documents[at]], end = bags.starts[documents[at] + 1]; entry < end; entry++) {
      const term = termOf[bags.terms[entry]];
      if (term < 0) continue;
      terms[next] = term;
      length += counts[next++] = bags.counts[entry];
    }
    lengths[at] = length;
    starts[at + 1] = next;
  }
  const tokenCount = lengths.reduce((sum, length) => sum + length, 0);
  return { starts, terms: terms.subarray(0, next), counts: counts.subarray(0, next), lengths, tokenCount };
}
