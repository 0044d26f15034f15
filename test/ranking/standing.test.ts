import { expect, test } from '@jest/globals';
import { groupBy } from '../../dist/collections/group-by.js';
import { createRandom } from '../../dist/compute/random.js';
import { rankPatents } from '../../dist/index.js';
import { standingsOf } from '../../dist/ranking/standing.js';
import { quiet, syntheticPatents } from './support.ts';

/** Ranks synthetic patents by the scores that are given for each year. */
async function rankBy(scoresByYear) {
  const patents = Object.entries(scoresByYear).flatMap(([year, scores]) =>
    scores.map((score, at) => ({ id: `${year}-${at}`, year: +year, title: String(score), abstract: 'heat pump' })),
  );
  const method = (table) => table.array('title').map(Number);
  return (await rankPatents(patents, { ...quiet, method })).objects();
}

const evenly = (count, level) => Array.from({ length: count }, (_, at) => level + at / (count - 1));

test('worked by hand: the distance from the median, over the spread of the nearest four fifths', () => {
  // The median is 3, and the distances that are not 0 are 1, 1, 2, 3 and 7. Four fifths of them are within 3.
  const standings = standingsOf(Float64Array.of(0, 1, 2, 3, 3, 4, 10, NaN), new Int32Array(8));
  expect([...standings]).toEqual([...[-3, -2, -1, 0, 0, 1, 7].map((by) => expect.closeTo((by * 1.2816) / 3, 3)), NaN]);
});

test('planted outliers lead in order of their margin, whatever the size and level of their year', async () => {
  const ranked = await rankBy({
    2000: [...evenly(8, 0), 9],
    2001: [...evenly(40, 100), 105],
    2002: [...evenly(400, 200), 203],
    2003: evenly(1000, 300),
  });
  expect(ranked.slice(0, 3).map(({ id }) => id)).toEqual(['2000-8', '2001-40', '2002-400']);
  expect(ranked[0].percentile).toBe(8.5 / 9);
});

test('where no patent stands out, a year has its share of the top, and its order is that of the score', async () => {
  const random = createRandom(3);
  const sizes = [...Array(50).fill(40), 2000];
  const draw = (size, at) => [
    1970 + at,
    Array.from({ length: size }, () => (at + 1) * (random() + random() + random())),
  ];
  const ranked = await rankBy(Object.fromEntries(sizes.map(draw)));
  // The large year has half of the patents. By percentile it would have all of the top 25.
  const ofLargeYear = ranked.slice(0, 25).filter(({ year }) => year === 2020).length;
  expect(ofLargeYear).toBeGreaterThan(3);
  expect(ofLargeYear).toBeLessThan(19);
  for (const own of groupBy(ranked, ({ year }) => year).values()) {
    expect(own.map(({ score }) => score)).toEqual(own.map(({ score }) => score).sort((a, b) => b - a));
  }
});

test('a thin year of a wider scale, or one of near ties, does not lead a true outlier', async () => {
  const nearTies = evenly(30, 0).map((step) => 5 + step / 100);
  const ranked = await rankBy({
    2000: [...evenly(60, 0), 3],
    2001: [0, 50, 100],
    2010: [...nearTies, ...evenly(10, 0), ...evenly(10, 9)],
  });
  expect(ranked[0].id).toBe('2000-60');
  expect(ranked[1].standing).toBeLessThan(2);
});

test.each([[evenly(20, 0)], [[0, 1, 1, 1]], [[0, 0, 0, Infinity]]])(
  "a year's only patent does not lead",
  async (others) => {
    const ranked = await rankBy({ 2000: others, 2001: [1e6] });
    expect(ranked[0].year).toBe(2000);
    expect(ranked.find(({ year }) => year === 2001).standing).toBe(0);
  },
);

test("the default scorer's list is in order of score", async () => {
  const scores = (await rankPatents(syntheticPatents(100), quiet)).array('score');
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});
