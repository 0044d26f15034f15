import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { createRandom, shuffle } from '../../dist/compute/random.js';
import { openPatents, samplePath, sampleTruthPath } from '../../dist/index.js';
import { columnOf, rankById, syntheticPatents } from './support.ts';

const field = syntheticPatents(240);
const IDEA = 'graphene anode, lithium plating. '.repeat(3);

const [{ abstract: filler }] = syntheticPatents(1, { seed: 3 });
const pioneer = { id: 'pioneer', year: 2003, date: '2003-05-05', title: 'Widget', abstract: IDEA + filler };

/** A pioneer in 2003, whose idea every fifth patent from 2005 takes up, and a patent of new words that nobody uses. */
const planted = [
  ...field.map((patent, at) =>
    patent.year >= 2005 && at % 5 === 0 ? { ...patent, abstract: `${IDEA}${patent.abstract}` } : patent,
  ),
  pioneer,
  { id: 'oddity', year: 2003, title: 'Widget', abstract: 'zither plectrum walnut inlay any1' },
];
const takesUp = (id) => planted.find((patent) => patent.id === id).abstract.includes(IDEA);

test('a planted pioneer leads its year, and the explanation names its idea and its followers', async () => {
  const rows = await rankById(planted);
  expect(rows.pioneer.percentile).toBeGreaterThan(0.95);
  expect(rows.pioneer.earlyTerms.slice(0, 2).sort()).toEqual(['graphene anode', 'lithium plating']);
  expect(rows.pioneer.earlyTerms).not.toContain('graphene');
  expect(rows.pioneer.closestLater.some(takesUp)).toBe(true);
  expect(rows.oddity.novelty).toBeGreaterThan(2);
  expect(rows.oddity.influence).toBeLessThan(-2);
  for (const row of Object.values(rows)) {
    expect(row.score).toBeCloseTo((4 * row.influence + 2 * row.breadth + row.novelty) / 7, 10);
    for (const id of row.closestEarlier) expect(rows[id].year).toBeLessThanOrEqual(row.year);
    for (const id of row.closestLater) expect(rows[id].year).toBeGreaterThanOrEqual(row.year);
  }
});

test('the first and last years are scored too, and marked', async () => {
  const rows = Object.values(await rankById(field.map((patent) => ({ ...patent, date: null }))));
  for (const row of rows) {
    expect([row.score, row.novelty, row.influence].every(Number.isFinite)).toBe(true);
    expect(row).toMatchObject({ shortHistory: row.year < 2003, shortFuture: row.year > 2008, reason: null });
  }
  const distinctIn = (year) => new Set(rows.filter((row) => row.year === year).map(({ score }) => score)).size;
  expect([distinctIn(2000), distinctIn(2011)]).toEqual([20, 20]);
});

test('ids, row order, citations and threads change no score', async () => {
  const patents = [...planted, { ...pioneer, id: 'twin' }];
  const rename = (id) => [...id].reverse().join('');
  const disguised = patents.map((patent, at) => ({ ...patent, id: rename(patent.id), citations: at }));
  const expected = await rankById(patents, { threads: 1 });
  const rows = await rankById(shuffle(disguised, createRandom(3)), { threads: 2 });
  for (const { id } of patents) expect(rows[rename(id)].score).toBe(expected[id].score);
});

test.each([
  ['the same text', {}],
  ['an amended abstract', { abstract: pioneer.abstract.replace(/\S+$/, 'amended wording') }],
  [
    'the same abstract, a new title and claims',
    {
      title: 'Cell',
      claims: syntheticPatents(3, { seed: 9 })
        .map(({ abstract }) => abstract)
        .join(' '),
    },
  ],
])('a later record with %s is neither a follower nor prior art, and moves no other score', async (_, changes) => {
  const before = await rankById(planted);
  const { grant, ...after } = await rankById([
    ...planted,
    { ...pioneer, id: 'grant', year: 2006, date: null, ...changes },
  ]);
  expect(grant.copyOf).toBe('pioneer');
  expect(grant.closestEarlier).not.toContain('pioneer');
  expect(columnOf(after, 'followers')).toEqual(columnOf(before, 'followers'));
  expect(columnOf(after, 'closestLater')).toEqual(columnOf(before, 'closestLater'));
  for (const id of Object.keys(before)) expect(after[id].score).toBeCloseTo(before[id].score, 5);
});

test('a copy is as novel as it would be without its original', async () => {
  const grant = { id: 'grant', year: 2006, title: 'Widget', abstract: 'zither plectrum walnut inlay any1' };
  expect((await rankById([...planted, grant])).grant).toMatchObject({ copyOf: 'oddity', novelty: 3 });
});

test('a shared placeholder or a shared subject makes no copy', async () => {
  const rows = await rankById(
    field.map((patent) => ({ ...patent, abstract: 'Not available', claims: patent.abstract })),
  );
  expect(Object.values(rows).filter(({ copyOf }) => copyOf !== null)).toEqual([]);
});

test('a domain of one text, repeated, ties', async () => {
  const rows = await rankById(
    field.slice(0, 24).map((patent) => ({ ...patent, abstract: 'laser diode pump crystal' })),
  );
  expect(new Set(Object.values(rows).map(({ score }) => score))).toEqual(new Set([0]));
});

test('a wider title and more categories of claim add breadth', async () => {
  const rows = await rankById(
    field.map((patent) => (patent.id === 'P5' ? { ...patent, title: 'Systems and methods' } : patent)),
  );
  expect(Object.values(rows).sort((a, b) => b.breadth - a.breadth)[0].id).toBe('P5');
});

test("the sample's planted core patents rank high", async () => {
  const rows = await rankById(openPatents(samplePath));
  const percentiles = JSON.parse(readFileSync(sampleTruthPath, 'utf8')).corePatents.map(
    ({ id }) => rows[id].percentile,
  );
  expect(percentiles.reduce((sum, value) => sum + value) / percentiles.length).toBeGreaterThan(0.9);
});
