import { expect, test } from '@jest/globals';
import { timelineOf } from '../../dist/corpus/timeline.js';

const span = (first, last, each = 10) =>
  Array.from({ length: (last - first + 1) * each }, (_, at) => first + Math.floor(at / each));

test.each([
  ['a placeholder year', [1900, ...span(2010, 2023)], 2010, 2023],
  ['strays at both ends', [1900, 1900, 1970, ...span(2010, 2023), 2091], 2010, 2023],
  ['a stray beside a long history', [1900, ...span(1940, 2016)], 1940, 2016],
  ['a stray in a small set', [1900, ...span(2010, 2019, 1)], 2010, 2019],
  ['a thin early history', [1902, 1909, 1919, 1939, 1944, 1953, ...span(1973, 2016)], 1902, 2016],
  ['a forerunner of a short burst', [2008, ...span(2016, 2018)], 2008, 2018],
  ['two eras', [...span(1950, 1952), ...span(2010, 2023)], 1950, 2023],
  ['too few to judge', [1900, 2010, 2011, null], 1900, 2011],
])('the timeline with %s', (_, years, first, last) => {
  expect(timelineOf(years.toReversed())).toEqual({ first, last });
});

test('strays can be kept, and patents without years have no timeline', () => {
  expect(timelineOf([1900, ...span(2010, 2023)], true)).toEqual({ first: 1900, last: 2023 });
  expect(timelineOf([null])).toBeNull();
});
