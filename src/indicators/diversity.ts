/** Originality and generality (Trajtenberg, Henderson and Jaffe, 1997): how widely linked patents spread over classes. */
import { defineTask } from '../run/task.js';
import type { Lists } from './lists.js';

/** Rounding to this many parts drops what the order of the sums leaves. */
const PARTS = 1e10;

/**
 * For each node that `classes` lists, 1 − Σ s², where s are the classes' shares among its `links`. Each linked patent
 * has one vote, split evenly among its classes. NaN where none of them has a class.
 */
function measureDiversity({
  links,
  classes,
  classCount,
}: {
  links: Lists;
  classes: Lists;
  classCount: number;
}): Float64Array {
  const { starts, items } = classes;
  const diversity = new Float64Array(starts.length - 1);
  const votes = new Float64Array(classCount);
  const lastCounted = new Int32Array(classCount).fill(-1);
  for (let node = 0; node < diversity.length; node++) {
    let voters = 0;
    let squares = 0;
    for (let link = links.starts[node]; link < links.starts[node + 1]; link++) {
      const other = links.items[link];
      if (other >= diversity.length || starts[other] === starts[other + 1]) continue;
      const vote = 1 / (starts[other + 1] - starts[other]);
      voters++;
      for (let at = starts[other]; at < starts[other + 1]; at++) {
        const before = lastCounted[items[at]] === node ? votes[items[at]] : 0;
        lastCounted[items[at]] = node;
        votes[items[at]] = before + vote;
        squares += vote * (2 * before + vote);
      }
    }
    diversity[node] = Math.abs(Math.round(PARTS * (1 - squares / voters ** 2))) / PARTS;
  }
  return diversity;
}

export const measureDiversityTask = defineTask(import.meta.url, 'measureDiversityTask', measureDiversity, {
  transient: true,
});
