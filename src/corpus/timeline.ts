/** The years that a set of patents covers, without the strays that a typing error or a placeholder date leaves. */

/** A first and a last year, both included. */
export interface Timeline {
  first: number;
  last: number;
}

/** Among fewer patents, none can be called a stray. */
const FEWEST_PATENTS = 10;
/** At most this share of the patents, at each end, can be strays. */
const STRAY_SHARE = 0.05;
/** Strays lie beyond a gap that is longer than the rest of the timeline, or than these bounds to that length. */
const [SHORTEST_GAP, LONGEST_GAP] = [10, 25];

function withoutStrays(years: Int32Array): Int32Array {
  if (years.length < FEWEST_PATENTS) return years;
  let first = Math.ceil(STRAY_SHARE * years.length);
  let last = years.length - 1 - first;
  for (;;) {
    const gap = Math.min(Math.max(years[last] - years[first], SHORTEST_GAP), LONGEST_GAP);
    if (years[first] - years[first - 1] <= gap) first--;
    else if (years[last + 1] - years[last] <= gap) last++;
    else break;
  }
  return last - first + 1 === years.length ? years : withoutStrays(years.subarray(first, last + 1));
}

/**
 * The timeline of some patents, from the year of each; null if none has one. A few patents far from all others, such
 * as one of 1900 among those of 2010 to 2023, are outside it unless `keepStrayYears` is set. A thin early history is not.
 */
export function timelineOf(years: readonly (number | null)[], keepStrayYears = false): Timeline | null {
  const all = Int32Array.from(years.filter((year) => year !== null)).sort();
  const kept = keepStrayYears ? all : withoutStrays(all);
  return kept.length > 0 ? { first: kept[0], last: kept[kept.length - 1] } : null;
}

/** Whether a patent has a year, and it is outside the timeline. */
export function isStray(year: number | null, timeline: Timeline | null): boolean {
  return year !== null && timeline !== null && (year < timeline.first || year > timeline.last);
}
