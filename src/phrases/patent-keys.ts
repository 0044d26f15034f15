/** Which patents a set of statistics has counted, as 64 bits of a hash each. */
import { hash } from 'node:crypto';
import type { Patent } from '../corpus/patent.js';

const PUBLICATION_NUMBER = /^[A-Z]{2,4}\d{5}/;
const OPENING = 200;

/** A publication number names one patent in any file. An id such as "17" does so only together with its text. */
export function patentKey({ id, kind, title, abstract, claims, description }: Patent): bigint {
  const text = PUBLICATION_NUMBER.test(id) ? [] : [title, (abstract ?? claims ?? description)?.slice(0, OPENING)];
  return hash('sha256', [id, kind, ...text].join('\n'), 'buffer').readBigUInt64BE();
}

/** Lists of keys as one, in order. */
export function joinKeys(lists: BigUint64Array[]): BigUint64Array {
  const keys = new BigUint64Array(lists.reduce((size, { length }) => size + length, 0));
  lists.reduce((at, list) => (keys.set(list, at), at + list.length), 0);
  return keys.sort();
}

/** How many keys two ordered lists share. */
export function countShared(first: BigUint64Array, second: BigUint64Array): number {
  let [shared, at] = [0, 0];
  for (const key of first) {
    while (at < second.length && second[at] < key) at++;
    if (second[at] === key) shared++;
  }
  return shared;
}
