import type { PatentInfo } from '../words/corpus.js';
import type { SubjectIndex } from './subject-index.js';

/** Where one use of a phrase stands in its history. Everything counts inventions, not records. */
export interface Place {
  /** Those that may have used it up to and on that date, and all that use it. */
  place: number;
  users: number;
  /** How many times as common it is after that date as up to it. */
  growth: number;
}

/** Days are numbers such as 19980314. A patent without a date has `unknown` for its month and day. */
const dayOf = ({ year, date }: PatentInfo, unknown: number): number =>
  1e4 * (year ?? 0) + (date === null ? unknown : 100 * Number(date.slice(5, 7)) + Number(date.slice(8, 10)));

/** The first and the last day that a patent may be from. */
export const firstDayOf = (patent: PatentInfo): number => dayOf(patent, 0);
export const lastDayOf = (patent: PatentInfo): number => dayOf(patent, 1231);

/** How many of `days[from]` up to `days[to]`, which ascend, are at most `day`. */
function countUpTo(days: Int32Array, day: number, from = 0, to = days.length): number {
  let [low, high] = [from, to];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (days[middle] <= day) low = middle + 1;
    else high = middle;
  }
  return low - from;
}

/**
 * When each of a domain's inventions first used each phrase. Where a date or a year is missing, the earliest possible is
 * taken, so that no other invention is called first by mistake.
 */
export class PhraseHistory {
  private readonly inventions: Int32Array;
  /** Phrase p has `days[starts[p]]` up to `days[starts[p + 1]]`. */
  private readonly starts: Uint32Array;
  private readonly days: Int32Array;

  /** Each invention is its rows, oldest first and the undated last. */
  constructor(index: SubjectIndex, inventions: number[][], patents: PatentInfo[]) {
    function visit(take: (phrase: number, day: number) => void): void {
      const lastUser = new Int32Array(index.size);
      inventions.forEach((records, at) => {
        for (const row of records) {
          const day = firstDayOf(patents[patents[row].year === null ? records[0] : row]);
          for (const phrase of index.usedBy(row)) {
            if (lastUser[phrase] <= at) take(phrase, day);
            lastUser[phrase] = at + 1;
          }
        }
      });
    }
    const starts = (this.starts = new Uint32Array(index.size + 1));
    visit((phrase) => starts[phrase + 1]++);
    for (let phrase = 0; phrase < index.size; phrase++) starts[phrase + 1] += starts[phrase];
    const days = (this.days = new Int32Array(starts[index.size]));
    const next = starts.slice();
    visit((phrase, day) => (days[next[phrase]++] = day));
    for (let phrase = 0; phrase < index.size; phrase++) {
      if (this.usersOf(phrase) > 1) days.subarray(starts[phrase], starts[phrase + 1]).sort();
    }
    this.inventions = new Int32Array(inventions.map(([first]) => firstDayOf(patents[first]))).sort();
  }

  get inventionCount(): number {
    return this.inventions.length;
  }

  usersOf(phrase: number): number {
    return this.starts[phrase + 1] - this.starts[phrase];
  }

  placeOf(phrase: number, day: number): Place {
    const users = this.usersOf(phrase);
    const place = countUpTo(this.days, day, this.starts[phrase], this.starts[phrase + 1]);
    const soFar = countUpTo(this.inventions, day);
    return { place, users, growth: (users - place) / (this.inventions.length - soFar || 1) / (place / soFar) };
  }
}
