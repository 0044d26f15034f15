/** How much each patent is like the inventions before it, beside it and after it. */
import { sharedArray } from '../../compute/arrays.js';
import { bagsOf } from '../../words/documents.js';
import { yearSpans } from '../../similarity/dated-texts.js';
import type { Search } from '../../similarity/neighbours/search.js';
import { addTo, dot, unitVectors, type Vectors } from '../../similarity/neighbours/vectors.js';
import { measureCitability } from './citability.js';
import type { Day, Inventions } from '../../similarity/calendar.js';

/** Each invention follows this many closest earlier ones, about as many as a patent cites. */
export const PRIOR_ART = 20;
/** How many closest patents on each side explain a score, and how many of its own year count as its parallels. */
export const CLOSEST = 3;

export interface Likeness {
  /** The sum of cosines with all earlier inventions. */
  backward: Float64Array;
  /** The sum of cosines with all other inventions from its date on. */
  forward: Float64Array;
  citability: Float64Array;
  /** The search for each patent's closest earlier inventions, its closest later ones, and the closest of its year. */
  search: Search;
}

/** TF-IDF vectors with log counts, for which an invention counts once however many records it has. */
function vectorsOf({ texts }: Inventions, inventionCount: number, users: Uint32Array): Vectors {
  const rarities = Float64Array.from(users, (count) => Math.log((inventionCount + 1) / (count + 0.5)));
  const bags = bagsOf(texts);
  const counts = new Float32Array(bags.starts[bags.starts.length - 1]);
  for (let at = 0; at < counts.length; at++) counts[at] = bags.counts[at] === 1 ? 1 : 1 + Math.log(bags.counts[at]);
  return unitVectors({ ...bags, counts }, rarities);
}

function sumCosines(vectors: Vectors, calendar: Day[], originals: Int32Array): Pick<Likeness, 'backward' | 'forward'> {
  const [backward, forward] = [0, 0].map(() => new Float64Array(originals.length));
  const total = new Float64Array(vectors.termCount);
  const added = new Uint8Array(originals.length);
  const withOthers = (patent: number): number => {
    const own = originals[patent];
    if (added[own]) addTo(vectors, own, total, -1);
    const sum = dot(vectors, patent, total);
    if (added[own]) addTo(vectors, own, total);
    return sum;
  };
  for (const { patents, inventions } of calendar) {
    for (const patent of patents) backward[patent] = withOthers(patent);
    for (const patent of inventions) {
      addTo(vectors, patent, total);
      added[patent] = 1;
    }
  }
  for (const { patents } of calendar) {
    for (const patent of patents) forward[patent] = withOthers(patent) - backward[patent];
  }
  return { backward, forward };
}

function searchOf(vectors: Vectors, calendar: Day[], { texts, originals }: Inventions, priorArt: number): Search {
  const targets = Uint32Array.from(calendar.flatMap((day) => day.inventions));
  const [first, earlierEnd, laterStart, yearStart, yearEnd, last] = [0, 0, 0, 0, 0, targets.length].map((position) =>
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
  position = 0;
  for (const { year, from, to } of yearSpans(texts.years)) {
    yearStart.fill(position, from, to);
    while (texts.years[targets[position]] === year) position++;
    yearEnd.fill(position, from, to);
  }
  const ranges = [
    { count: priorArt, from: first, to: earlierEnd },
    { count: CLOSEST, from: laterStart, to: last },
    { count: CLOSEST, from: yearStart, to: yearEnd },
  ];
  return { vectors, targets, selves, ranges };
}

/** For each word, `users` are the inventions with it, and `effects` its part in citability. */
export function measureLikeness(
  domain: Inventions,
  calendar: Day[],
  { users, effects }: { users: Uint32Array; effects: Float64Array },
  priorArt: number,
): Likeness {
  const inventionCount = calendar.reduce((sum, day) => sum + day.inventions.length, 0);
  const vectors = vectorsOf(domain, inventionCount, users);
  const { backward, forward } = sumCosines(vectors, calendar, domain.originals);
  const likeness = backward.map((earlier, patent) => earlier + forward[patent]);
  const citability = measureCitability(vectors, domain.originals, effects, likeness);
  return { backward, forward, citability, search: searchOf(vectors, calendar, domain, priorArt) };
}
