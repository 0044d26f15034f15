import { expect, test } from '@jest/globals';
import { averageRanks, percentilesWithin } from '../../dist/compute/ranks.js';

test('equal values share the mean of their ranks', () => {
  expect([...averageRanks([30, 10, 30, NaN, 20, Infinity, Infinity])]).toEqual([3.5, 1, 3.5, NaN, 2, 5.5, 5.5]);
});

test('percentiles are taken within a group, and a lone value is in the middle', () => {
  expect([...percentilesWithin([5, 9, 7, NaN], [2000, 2000, 2001, 2001])]).toEqual([0.25, 0.75, 0.5, NaN]);
});
