/** Whole numbers of 53 bits that stand for texts, so that records can be compared without them. 0 stands for none. */
import { PairIndex } from '../compute/pair-index.js';

const HIGH = 2 ** 32;

/** Two 32-bit halves as one hash. */
export const joinHalves = (low: number, high: number): number => (high >>> 11) * HIGH + (low >>> 0) || 1;

const isLetterOrDigit = (code: number): boolean =>
  code < 128
    ? (code >= 97 && code <= 122) || (code >= 48 && code <= 57)
    : code >= 0xc0 && (code < 0x2000 || code > 0x303f);

/** Letter case, spaces and punctuation, on which sources disagree, do not count. */
export function hashText(text: string): number {
  const lower = text.toLowerCase();
  let low = 0;
  let high = 0;
  for (let at = 0; at < lower.length; at++) {
    const code = lower.charCodeAt(at);
    if (!isLetterOrDigit(code)) continue;
    low = Math.imul(low ^ (low >>> 15) ^ code, 0x2c1b3c6d);
    high = Math.imul((high ^ (high >>> 13)) + code, 0x297a2d39);
  }
  return low === 0 && high === 0 ? 0 : joinHalves(low, high);
}

/** A hash of each word's spelling, which is the same however the words are numbered. */
export const hashWords = (words: readonly string[]): Int32Array => Int32Array.from(words, (word) => hashText(word) | 0);

/** For each position, the first that has its hash; itself where it has none. */
export function firstsOf(hashes: Float64Array): Int32Array {
  const index = new PairIndex();
  const firstWith = new Int32Array(hashes.length);
  const firsts = new Int32Array(hashes.length);
  for (let at = 0; at < hashes.length; at++) {
    firsts[at] = at;
    if (hashes[at] === 0) continue;
    const known = index.size;
    const number = index.add(hashes[at] | 0, (hashes[at] / HIGH) | 0);
    if (number === known) firstWith[number] = at;
    else firsts[at] = firstWith[number];
  }
  return firsts;
}
