/** Scrambles a 32-bit number, one to one. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return (value ^ (value >>> 16)) >>> 0;
}

/** A seed for one part of a job, such as a shard in a sweep, unrelated to the seeds of the other parts. */
export function deriveSeed(seed: number, ...parts: number[]): number {
  return parts.reduce((mixed, part) => scramble(mixed + scramble(part + 0x9e3779b9)), scramble(seed));
}

/** Uniform numbers in [0, 1), the same for the same seed. */
export function createRandom(seed: number): () => number {
  let state = scramble(seed);
  return () => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

/** Puts the items in random order, in place. */
export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: () => number,
): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
