/** How much each patent is like the inventions before it, beside it and after it. */
import type { Day } from '../../similarity/calendar.js';
import type { Vectors } from '../../similarity/neighbours/vectors.js';
import { addTo, dot } from '../../similarity/neighbours/dot.js';
import { measureCitability } from './citability.js';

export interface Likeness {
  /** The sum of cosines with all earlier inventions. */
  backward: Float64Array;
  /** The sum of cosines with all other inventions from its date on. */
  forward: Float64Array;
  citability: Float64Array;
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

/** `effects` has each word's part in citability. */
export function measureLikeness(
  vectors: Vectors,
  originals: Int32Array,
  calendar: Day[],
  effects: Float64Array,
): Likeness {
  const { backward, forward } = sumCosines(vectors, calendar, originals);
  const likeness = backward.map((earlier, patent) => earlier + forward[patent]);
  return { backward, forward, citability: measureCitability(vectors, originals, effects, likeness) };
}
