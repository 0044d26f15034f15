import { InputError, wholeNumber } from '../run/errors.js';
import { sum } from '../compute/sums.js';
import { groupBy } from '../collections/group-by.js';
import { settingsOf } from '../tables/result.js';
import { rowsWith, type Row, type TableLike } from '../tables/table-like.js';
import { LEVELS } from './binning.js';
import { MOST_COUNT } from './check-series.js';

/** The topics of one domain, each with a value for every year of the domain's timeline. */
export interface DomainSeries {
  domain: unknown;
  topics: unknown[];
  firstYear: number;
  values: number[][];
}

const MOST_YEARS = 2000;

/** The number of levels that a table of trends was fitted with. */
export const statesOf = (trends: TableLike): number => (settingsOf(trends).states as number | undefined) ?? LEVELS;

/** Each year's sum over all series. */
export const yearlyTotals = (series: number[][]): number[] =>
  series[0].map((_, year) => sum(series.map((counts) => counts[year])));

/**
 * Reads a table with a row for each topic and year, and perhaps a `domain`. A year without a row takes the value
 * `absent`; where that is not given, it is an error.
 */
export function toSeries(table: TableLike, column: 'count' | 'level', absent?: number): DomainSeries[] {
  const what = `The table of ${column}s`;
  const rows = rowsWith<Row>(table, what, ['topic', 'year', column]);
  const [least, most] = column === 'level' ? [1, statesOf(table)] : [0, MOST_COUNT];
  rows.forEach((row, at) => {
    wholeNumber(`${what}, row ${at + 1}: year`, row.year as number, 0);
    wholeNumber(`${what}, row ${at + 1}: ${column}`, row[column] as number, least, most);
  });
  return [...groupBy(rows, (row) => row.domain ?? null)].map(([domain, own]) => {
    const years = [...new Set(own.map((row) => row.year as number))];
    const firstYear = Math.min(...years);
    const length = Math.max(...years) - firstYear + 1;
    if (length > MOST_YEARS) throw new InputError(`${what} spans ${length} years; the limit is ${MOST_YEARS}.`);
    const byTopic = groupBy(own, (row) => row.topic);
    const values = [...byTopic].map(([topic, ofTopic]) => {
      const byYear = new Map(ofTopic.map((row) => [row.year, row[column] as number]));
      if (byYear.size < ofTopic.length) throw new InputError(`${what} has two rows for one year of topic ${topic}.`);
      return Array.from({ length }, (_, at) => {
        const value = byYear.get(firstYear + at) ?? absent;
        if (value === undefined) throw new InputError(`${what} has no row for topic ${topic} in ${firstYear + at}.`);
        return value;
      });
    });
    return { domain, topics: [...byTopic.keys()], firstYear, values };
  });
}
