import { expect, test } from '@jest/globals';
import { filterTopics, fitTrends } from '../../dist/index.js';

const trendOf = (levels) => [...levels].map((level, at) => ({ topic: 1, year: 2000 + at, level: +level }));

test('of all 27 triples of levels, exactly the ten of the paper’s Table 1 jitter', () => {
  const triples = Array.from({ length: 27 }, (_, code) =>
    [9, 3, 1].map((place) => (Math.floor(code / place) % 3) + 1).join(''),
  );
  const jittering = triples.filter((triple) => filterTopics(trendOf(triple)).get('jitters', 0) === 1);
  expect(jittering).toEqual(['121', '131', '132', '212', '213', '232', '231', '313', '323', '312'].sort());
});

test.each([
  ['112233', 'kept'],
  ['122233', 'trendless'],
  ['112223', 'trendless'],
  ['222222', 'trendless'],
  ['13131333', 'kept'], // four of eight years jitter, which is not over half
  ['13131311', 'jittering'],
])('levels %s are %s', (levels, verdict) => {
  expect(filterTopics(trendOf(levels)).get('verdict', 0)).toBe(verdict);
});

test('binning cuts the range in three, and a year with no row counts 0', async () => {
  const counts = [
    [2000, 29],
    [2001, 30],
    [2003, 60],
    [2004, 90],
  ].map(([year, count]) => ({ topic: 'a', year, count }));
  const trends = await fitTrends(counts, { method: 'binning' });
  expect(trends.array('level')).toEqual([1, 2, 1, 3, 3]);
  expect(trends.array('rate')).toEqual([14.5, 30, 14.5, 75, 75]);
});

test.each([
  [[{ topic: 1, year: 2000 }], /no "count" column/],
  [[{ topic: 1, year: 2000, count: -1 }], /row 1: count must be a whole number/],
  [[0, 1].map((count) => ({ topic: 1, year: 2000, count })), /two rows for one year/],
])('refuses the counts %j', async (counts, message) => {
  await expect(fitTrends(counts)).rejects.toThrow(message);
});
