import { describe, expect, test } from '@jest/globals';
import {
  describeTopics,
  findCourses,
  fitTopics,
  fitTrends,
  inferTopics,
  loadModel,
  plotCourses,
} from '../../dist/index.js';
import { fitCourses } from '../../dist/trends/courses.js';
import { createDraws } from '../support/draws.ts';
import { plantedTopicOf, plantTopics } from '../support/planted-topics.ts';

const quiet = { onNotice() {} };
const list = (length, make) => Array.from({ length }, (_, at) => make(at));

const FIELDS = {
  level: list(12, () => 400),
  'growing, with an empty year and half a last one': list(25, (year) =>
    year === 2 ? 0 : Math.round(2 * 1.3 ** year * (year === 24 ? 0.5 : 1)),
  ),
  huge: list(20, () => 50_000),
};
const SCATTERS = {
  Poisson: (mean, { poisson }) => poisson(mean),
  batches: (mean, { poisson }) => poisson(mean / 2) + 3 * poisson(mean / 6),
  'uneven years': (mean, { poisson, normal }) => poisson(mean * Math.exp(0.2 * normal())),
};

/** How often a course is found among synthetic series whose share follows a shape over times from 0 to 1. */
async function rateOf(course, volumes, scatter, shape, runs) {
  const draws = createDraws(77);
  const series = list(runs, () =>
    volumes.map((volume, at) => scatter(volume * shape(at / (volumes.length - 1)), draws)),
  );
  return (await fitCourses(series, volumes)).filter((found) => found.course === course).length / runs;
}

test('a constant share is steady 19 times in 20, whatever the volumes and the scatter', async () => {
  const rates = [];
  for (const volumes of Object.values(FIELDS)) {
    for (const scatter of Object.values(SCATTERS))
      rates.push(await rateOf('steady', volumes, scatter, () => 0.06, 150));
  }
  expect(Math.min(...rates)).toBeGreaterThan(0.9);
  expect(rates.reduce((sum, rate) => sum + rate) / rates.length).toBeGreaterThan(0.95);
});

test.each([
  ['rising', (time) => 0.04 + 0.08 * time],
  ['falling', (time) => (time < 0.6 ? 0.12 : 0.05)],
  ['peaked', (time) => 0.04 + 0.1 * Math.sin(Math.PI * time) ** 2],
  ['dipped', (time) => 0.14 - 0.1 * Math.sin(Math.PI * time) ** 2],
])('a planted course is found: %s', async (course, shape) => {
  expect(await rateOf(course, FIELDS.level, SCATTERS.Poisson, shape, 50)).toBeGreaterThan(0.85);
});

test.each([
  ['a change of 3% in millions', [100e3, 100e3, 100e3, 103e3, 103e3, 103e3], list(6, () => 1e6), 'steady'],
  ['a year of two patents', [2, 10, 11, 9, 10, 10], [2, 100, 100, 100, 100, 100], 'steady'],
  ['a last year of two patents', [10, 11, 9, 10, 10, 2], [100, 100, 100, 100, 100, 2], 'steady'],
  ['the whole field', [10, 40, 0, 160, 640], [10, 40, 0, 160, 640], 'steady'],
  ['a newcomer', [0, 0, 0, 0, 0, 0, 0, 6, 8, 9], list(10, () => 100), 'rising'],
  [
    'a burst that is over',
    [...list(20, (at) => [2, 0, 5, 1, 3][at % 5]), 13, 25, 7, 5, 3],
    list(25, () => 100),
    'peaked',
  ],
  ['three years', [10, 50, 90], [100, 100, 100], 'unknown'],
  ['a few patents', [1, 0, 2, 0, 1], list(5, () => 100), 'unknown'],
  ['no patents', [0, 0, 0, 0, 0], list(5, () => 100), 'unknown'],
  ['no volume', [0, 0], [0, 0], 'unknown'],
  ['no years', [], [], 'unknown'],
])('%s', async (_, counts, volumes, expected) => {
  const [{ course, rates }] = await fitCourses([counts], volumes);
  expect(course).toBe(expected);
  expect(rates.filter(Number.isFinite)).toHaveLength(counts.length);
});

test('the modelled share of a spell is its count over its volume', async () => {
  const [{ rates }] = await fitCourses(
    [[9, 21, 10, 20, 0, 31, 59, 30, 60]],
    [100, 200, 100, 200, 0, 100, 200, 100, 200],
  );
  expect(rates.toSpliced(4, 1)).toEqual([0.1, 0.1, 0.1, 0.1, 0.3, 0.3, 0.3, 0.3]);
});

describe("a synthetic model's topics", () => {
  // Topic 0 comes late and topic 1 early; the others keep their share.
  const patents = plantTopics({ count: 1500, topics: 4, length: 30 }).filter(
    ({ main, year }) => main !== (year < 2006 ? 0 : 1),
  );
  const fitting = fitTopics([...patents, { ...patents[0], id: 'lone', year: 1999 }], { ...quiet, topics: 4 });

  test('have one course in every table and in the figure', async () => {
    const model = await fitting;
    const described = (await describeTopics(model, quiet)).objects();
    expect(described.toSorted((a, b) => plantedTopicOf(a.words[0]) - plantedTopicOf(b.words[0]))).toMatchObject(
      ['rising', 'falling', 'steady', 'steady'].map((course) => ({ course })),
    );
    expect(described[0]).not.toHaveProperty('verdict');
    const courses = described.map(({ course }) => course);
    for (const table of [await findCourses(model), await fitTrends(model, quiet)]) {
      expect(table.dedupe('topic').array('course')).toEqual(courses);
    }
    const { layout } = await plotCourses(model);
    expect(layout.annotations.map(({ text }) => /share (\w+)/.exec(text)[1])).toEqual(courses);
    // The one patent of 1999 is mostly of one topic, and sets no scale.
    for (const axis of ['yaxis', 'yaxis2', 'yaxis3', 'yaxis4']) expect(layout[axis].range[1]).toBeLessThan(0.45);
  });

  test("have the mean of their shares in a year's patents, however long those are", async () => {
    const uneven = patents.map((own) => ({ ...own, abstract: `${own.abstract} `.repeat(own.main === 2 ? 3 : 1) }));
    const model = await fitTopics([...uneven, { id: 'undated', abstract: uneven[0].abstract }], {
      ...quiet,
      topics: 4,
    });
    const mixes = (await inferTopics(uneven, { ...quiet, model, wide: true })).objects();
    for (const { topic, year, share, volume } of (await findCourses(model)).objects()) {
      const own = mixes.filter((mix) => mix.year === year).map((mix) => mix[`topic${topic}`]);
      expect(volume).toBe(own.length);
      expect(share).toBeCloseTo(own.reduce((sum, part) => sum + part) / own.length, 5);
    }
  });

  test('are drawn from a landscape too, and chosen by the right option', async () => {
    const rows = (await findCourses(await fitting)).rename({ topic: 'area' });
    expect(plotCourses({ courses: () => rows }, { areas: [2] }).caption).toContain('1 of 4 areas');
    expect(() => plotCourses(rows, { topics: [2] })).toThrow('with `areas`');
    expect(() => plotCourses(rows.slice(0, 0))).toThrow('need patents with a year');
    expect(() => plotCourses(rows, { areas: [9] })).toThrow('no area 9');
  });
});

test('a model of the first release has courses', async () => {
  const model = await loadModel(new URL('../topics/model-version-1.nuggets', import.meta.url).pathname);
  const thisYear = (await findCourses(model, quiet)).objects().filter(({ year }, _, [first]) => year === first.year);
  expect(thisYear.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 6);
  expect((await describeTopics(model, quiet)).about.notices.join()).toContain('are estimated');
});

test("a model that holds only its signatures' counts finds the courses that shared words hide there", async () => {
  // A fifth of the words are common to all topics.
  const common = list(8, (at) => `common${'abcdefghij'[at]}x`).join(' ');
  const patents = plantTopics({ count: 1500, topics: 4, length: 30 })
    .filter(({ main, year }, at) => main !== (year < 2006 ? 0 : 1) || at % 3 === 0)
    .map((patent) => ({ ...patent, abstract: `${patent.abstract} ${common}` }));
  const model = await fitTopics(patents, { ...quiet, topics: 4 });
  const exact = await findCourses(model);
  delete model.domains[0].years.patents;
  const estimated = await findCourses(model, quiet);
  expect(exact.array('course')).toEqual(expect.arrayContaining(['rising', 'falling']));
  expect(estimated.array('course')).toEqual(exact.array('course'));
  const errors = estimated.array('share').map((share, at) => Math.abs(share - exact.get('share', at)));
  expect(Math.max(...errors)).toBeLessThan(0.05);
});
