import { groupBy } from '../collections/group-by.js';
import type { RecordEvidence } from './evidence.js';
import type { SubjectIndex } from './subject-index.js';

/** Where one use of a phrase stands in its history. Everything counts inventions, not records. */
export interface Place {
  /** Those that had used it up to and on that date, and all that use it. */
  place: number;
  users: number;
  /** How many times as common it is after that date as up to it. */
  growth: number;
}

/** How many of some ascending times are at most `time`. */
function countUpTo(times: Float64Array, time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** When each of a domain's inventions first used each phrase. */
export class PhraseHistory {
  private readonly inventions: Float64Array;
  private readonly times: Float64Array[];

  constructor(index: SubjectIndex, rows: number[], evidenceOf: (row: number) => RecordEvidence) {
    const oldestFirst = rows.toSorted((a, b) => evidenceOf(a).time - evidenceOf(b).time);
    const inventions = [...groupBy(oldestFirst, (row) => evidenceOf(row).invention).values()];
    const lastUser = new Int32Array(index.size).fill(-1);
    const times = new Array<number[]>(index.size);
    inventions.forEach((records, invention) => {
      for (const row of records) {
        for (const phrase of index.usedBy(row)) {
          if (lastUser[phrase] !== invention) (times[phrase] ??= []).push(evidenceOf(row).time);
          lastUser[phrase] = invention;
        }
      }
    });
    this.inventions = Float64Array.from(inventions, ([first]) => evidenceOf(first).time);
    this.times = times.map((own) => new Float64Array(own).sort());
  }

  get inventionCount(): number {
    return this.inventions.length;
  }

  /** For a phrase that some invention uses. */
  placeOf(phrase: number, time: number): Place {
    const times = this.times[phrase];
    const [place, soFar] = [countUpTo(times, time), countUpTo(this.inventions, time)];
    const growth = (times.length - place) / (this.inventions.length - soFar || 1) / (place / soFar);
    return { place, users: times.length, growth };
  }
}
