/** How much each patent resembles the inventions before and after it. */
import { sharedArray } from '../../compute/arrays.js';
import { defineTask } from '../../run/task.js';
import { bagsOf } from '../../words/documents.js';
import type { Search } from '../neighbours/search.js';
import { addTo, dot, unitVectors, type Vectors } from '../neighbours/vectors.js';
import { calendarOf, type Day, type Inventions } from './inventions.js';

/** A later invention follows this many closest earlier ones, about as many as a patent cites. */
export const PRIOR_ART = 20;
/** How many closest patents on each side explain a score. */
export const CLOSEST = 3;

export interface Likeness {
  /** The sum of cosines with all earlier inventions. */
  backward: Float64Array;
  /** The sum of cosines with all later inventions. */
  forward: Float64Array;
  /** The search for each patent's closest earlier inventions, and for its closest later ones. */
  search: Search;
}

/** TF-IDF vectors, for which an invention counts once however many records it has. */
function vectorsOf({ texts }: Inventions, inventions: number[]): Vectors {
  const bags = bagsOf(texts);
  const users = new Float64Array(texts.documentFrequencies.length);
  for (const patent of inventions) {
    for (let at = bags.starts[patent]; at < bags.starts[patent + 1]; at++) users[bags.terms[at]]++;
  }
  const rarities = users.map((count) => Math.log((inventions.length + 1) / (count + 0.5)));
  return unitVectors(bags, rarities);
}

/** For each patent, the sum of its cosines with other inventions of the days listed before its own. */
function sumCosines(vectors: Vectors, days: Day[], originals: Int32Array): Float64Array {
  const sums = new Float64Array(originals.length);
  const total = new Float64Array(vectors.termCount);
  const added = new Uint8Array(originals.length);
  for (const { patents, inventions } of days) {
    for (const patent of patents) {
      const own = originals[patent];
      if (added[own]) addTo(vectors, own, total, -1);
      sums[patent] = dot(vectors, patent, total);
      if (added[own]) addTo(vectors, own, total);
    }
    for (const patent of inventions) {
      addTo(vectors, patent, total);
      added[patent] = 1;
    }
  }
  return sums;
}

function searchOf(vectors: Vectors, calendar: Day[], inventions: number[], originals: Int32Array): Search {
  const [first, earlierEnd, laterStart, last] = [0, 0, 0, inventions.length].map((position) =>
    sharedArray(Uint32Array, originals.length).fill(position),
  );
  const selves = sharedArray(Int32Array, originals.length);
  let position = 0;
  for (const day of calendar) {
    const before = position;
    for (const patent of day.inventions) selves[patent] = position++;
    for (const patent of day.patents) {
      selves[patent] = selves[originals[patent]];
      earlierEnd[patent] = before;
      laterStart[patent] = position;
    }
  }
  const ranges = [
    { count: PRIOR_ART, from: first, to: earlierEnd },
    { count: CLOSEST, from: laterStart, to: last },
  ];
  return { vectors, targets: Uint32Array.from(inventions), selves, ranges };
}

function measureLikeness(domain: Inventions): Likeness {
  const calendar = calendarOf(domain);
  const inventions = calendar.flatMap((day) => day.inventions);
  const vectors = vectorsOf(domain, inventions);
  return {
    backward: sumCosines(vectors, calendar, domain.originals),
    forward: sumCosines(vectors, calendar.toReversed(), domain.originals),
    search: searchOf(vectors, calendar, inventions, domain.originals),
  };
}

export const measureLikenessTask = defineTask(import.meta.url, 'measureLikenessTask', measureLikeness);

/** For each patent, how many later inventions have its invention among their closest earlier ones. */
export function countFollowers({ texts: { times }, originals }: Inventions, priorArt: Int32Array): Float64Array {
  /** Chains each invention's records. */
  const nextRecord = new Int32Array(originals.length).fill(-1);
  originals.forEach((original, patent) => {
    if (original < 0 || original === patent) return;
    nextRecord[patent] = nextRecord[original];
    nextRecord[original] = patent;
  });
  const followers = new Float64Array(originals.length);
  originals.forEach((original, follower) => {
    if (original !== follower) return;
    for (let at = PRIOR_ART * follower; at < PRIOR_ART * (follower + 1); at++) {
      for (let record = priorArt[at]; record >= 0; record = nextRecord[record]) {
        if (times[record] < times[follower]) followers[record]++;
      }
    }
  });
  return followers;
}
