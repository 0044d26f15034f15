/** The time that some patents cover, which decides whether a window around one of them is seen whole. */
import type { Patent } from '../../corpus/patent.js';
import { timelineOf } from '../../corpus/timeline.js';
import type { Run } from '../../run/run.js';
import { findThinEnd } from '../../topics/yearly-counts.js';
import type { Domain } from '../../words/corpus.js';

type Dated = Pick<Patent, 'year' | 'date'>;

/** Every month counts as 31 days, so that the same date of a later year is a whole multiple of this away. */
export const YEAR = 372;

/** The day of a patent that has a year. Without a date, it is the middle of that year. */
export function dayOf({ year, date }: Dated): number {
  const inYear = date === null ? YEAR / 2 : 31 * (Number(date.slice(5, 7)) - 1) + Number(date.slice(8, 10)) - 1;
  return YEAR * (year as number) + inYear;
}

export interface Coverage {
  /** The first and the last year that are covered whole. */
  first: number;
  last: number;
  lastDay: number;
}

/** With this many patents in a year, none in its first or last two months means that the data stops short. */
const TELLING_PATENTS = 30;
const TWO_MONTHS = 62;

/** What the patents cover, without stray years and a last year that is thin. Null if none has a year. */
export function coverageOf(patents: readonly Dated[], keepStrayYears: boolean): Coverage | null {
  const timeline = timelineOf(
    patents.map(({ year }) => year),
    keepStrayYears,
  );
  if (!timeline) return null;
  const { first, last } = timeline;
  const inYear = (wanted: number): Dated[] => patents.filter(({ year }) => year === wanted);
  const [opening, closing] = [inYear(first), inYear(last)];
  const firstDay = opening.reduce((day, patent) => Math.min(day, dayOf(patent)), Infinity);
  const latest = closing.reduce((later, patent) => (dayOf(patent) > dayOf(later) ? patent : later));
  const lastDay = dayOf(latest);
  const isThin = findThinEnd([...inYear(last - 1), ...closing.filter((patent) => patent !== latest), latest]) !== null;
  // One day for a whole year, such as 1 January, only stands for the year.
  const stopsShort = (ofYear: Dated[], gap: number): boolean =>
    gap > TWO_MONTHS && ofYear.length >= TELLING_PATENTS && ofYear.some(({ date }) => date !== ofYear[0].date);
  return {
    first: first + Number(stopsShort(opening, firstDay - YEAR * first)),
    last: last - Number(isThin || stopsShort(closing, YEAR * (last + 1) - lastDay)),
    lastDay: isThin ? YEAR * last - 1 : lastDay,
  };
}

/** What the patents with words cover. A domain that is scored has some, and its stray years are gone. */
export function coverageOfDomain({ patents, documents: { starts } }: Domain): Coverage {
  const worded = patents.filter((_, patent) => starts[patent + 1] > starts[patent]);
  return coverageOf(worded.length > 0 ? worded : patents, true) as Coverage;
}

/** Tells of the scores of a ranking whose window runs past the data. */
export function noticeCutWindows(
  method: string,
  domain: Domain,
  score: Float64Array,
  fullWindow: boolean[],
  run: Run,
): void {
  const count = score.filter((value, patent) => !Number.isNaN(value) && !fullWindow[patent]).length;
  const name = domain.corpus.rowsByDomain.size > 1 ? domain.name : null;
  if (count > 0) run.notify('scores-with-cut-windows', { method, domain: name, count, patents: score.length });
}
