import { expect, test } from '@jest/globals';
import { columnOf, rankById } from './support.ts';

const patentsOf = (rows) => rows.map(([id, year, abstract, date]) => ({ id, year, abstract, date }));
const closeTo = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([id, value]) => [id, value === null ? null : expect.closeTo(value, 5)]),
  );

// "device" is in every patent, so it is a stop word of the domain.
const coaPatents = patentsOf([
  ['A', 2000, 'device laser laser'],
  ['B', 2001, 'device laser diode'],
  ['C', 2001, 'device laser'],
  ['D', 2003, 'device laser diode lens'],
  ['E', 2004, 'device laser diode'],
  ['F', 2004, 'device laser diode'],
  ['G', 2004, 'device laser diode'],
  ['H', 2004, 'device diode'],
]);

test('COA1 is equation 8, with support from later years only', async () => {
  expect(columnOf(await rankById(coaPatents, { method: 'COA1' }), 'score')).toEqual({
    A: (6 - 2) / 1,
    B: (4 - 2) / 2 + (5 - 2) / 1,
    C: (4 - 2) / 2,
    D: (3 - 2) / 4 + (4 - 2) / 3,
    ...{ E: 0, F: 0, G: 0, H: 0 },
  });
});

test('COA2 counts distinct words that are in no more than 90% of the patents', async () => {
  const scores = columnOf(await rankById(coaPatents, { method: 'coa2' }), 'score');
  expect(scores).toEqual({ A: 1, B: 2, C: 1, D: 3, E: 2, F: 2, G: 2, H: 1 });
});

test('KeyPlayer is followers less leaders, over 50; one of the same year, or with no word in common, is neither', async () => {
  const patents = patentsOf([
    ['A', 2000, 'laser diode'],
    ['B', 2001, 'laser lens'],
    ['C', 2001, 'laser mirror'],
    ['D', 2002, 'lens holder'],
    ['E', 2002, 'bicycle'],
  ]);
  const scores = columnOf(await rankById(patents, { method: 'KeyPlayer' }), 'score');
  expect(scores).toEqual({ A: 2 / 50, B: 0, C: -1 / 50, D: -1 / 50, E: 0 });
});

test('KeyPlayer stops at the 50 nearest', async () => {
  const many = (name, count, year, text) => Array.from({ length: count }, (_, at) => [name + at, year, text]);
  const patents = patentsOf([
    ['X', 2001, 'laser diode lens'],
    ...many('near', 30, 2002, 'laser diode lens'),
    ...many('middle', 25, 2000, 'laser diode'),
    ...many('far', 40, 2003, 'laser bicycle'),
  ]);
  expect((await rankById(patents, { method: 'KeyPlayer' })).X.score).toBe((30 - 20) / 50);
});

test('Kelly is the log of forward over backward similarity, within 10 and 5 years', async () => {
  const patents = patentsOf([
    ['old', 1990, 'laser'],
    ['older', 1990, 'spring'],
    ['A1', 2000, 'gear'],
    ['A2', 2000, 'cam'],
    ['A3', 2000, 'cam'],
    ['X', 2001, 'gear laser laser diode'],
    ['Y', 2011, 'diode'],
    ['late', 2012, 'diode'],
  ]);
  // X has 5 earlier patents: one has "gear", one "laser", none "diode". A1 and Y are unit vectors of one word each.
  const [gear, laser, diode] = [Math.log(5 / 2), 2 * Math.log(5 / 2), Math.log(5 / 1)];
  const length = Math.hypot(gear, laser, diode);
  const rows = await rankById(patents, { method: 'Kelly' });
  expect(rows.X).toMatchObject(
    closeTo({ score: Math.log(diode / gear), novelty: -Math.log(gear / length), influence: Math.log(diode / length) }),
  );
  expect(rows.A1).toMatchObject({ score: null, reason: 'no similar patent in the 5 years before' });
  expect(rows.late).toMatchObject({ score: null, reason: 'no similar patent in the 10 years after' });
});

test('Arts sums 1 + later users over the words and bigrams that a patent was first to use', async () => {
  const patents = patentsOf([
    ['base', 2000, 'laser'],
    ['A', 2001, 'laser diode', '2001-01-05'],
    ['twin', 2001, 'diode', '2001-01-05'],
    ['B', 2001, 'laser diode, lens', '2001-09-05'],
    ['C', 2002, 'diode of laser. lens'],
  ]);
  const rows = await rankById(patents, { method: 'Arts' });
  // A: "diode" (B, C) and "laser diode" (B). B: "lens" (C); the comma breaks "diode lens".
  expect(columnOf(rows, 'score')).toEqual({ base: null, A: 3 + 2, twin: 3, B: 2, C: 0 });
  expect(rows.base.reason).toBe('in the baseline period');
  expect((await rankById(patents, { method: 'Arts', baselineYears: 0 })).base.score).toBe(1 + 3);
});
