import { describe, expect, test } from '@jest/globals';
import { fitTopics, InputError, rankPatents } from '../../dist/index.js';
import { scorers } from '../../dist/ranking/scorers.js';
import { columnOf, quiet, rankById, syntheticPatents } from './support.ts';

const field = syntheticPatents(120);
const methods = Object.keys(scorers);
const inDomain = (domain, patents) => patents.map((patent) => ({ ...patent, id: `${domain}-${patent.id}`, domain }));

test.each(methods)('%s keeps every patent, and says why one has no score', async (method) => {
  const odd = [
    { id: 'null', year: 2004, abstract: null },
    { id: 'stop', year: 2004, abstract: 'the said of 12' },
    { id: 'undated', abstract: 'any1 any2' },
  ];
  const ranked = (await rankPatents([...odd, ...field], { ...quiet, method })).objects();
  expect(ranked).toHaveLength(123);
  const reasons = { null: 'no usable words', stop: 'no usable words', undated: 'no year' };
  for (const [id, reason] of Object.entries(reasons)) {
    const nothing = { score: null, percentile: null, standing: null, novelty: null, influence: null };
    expect(ranked.find((row) => row.id === id)).toMatchObject({ ...nothing, reason });
  }
  const standings = ranked.map(({ standing }) => standing ?? -Infinity);
  expect(standings).toEqual(standings.toSorted((a, b) => b - a));
  expect(ranked.filter(({ score, reason }) => score === null && !reason)).toEqual([]);
});

test.each([
  [/one year \(2001/, field.map((patent) => ({ ...patent, year: 2001, date: null }))],
  [/too few patents \(3 patents/, field.slice(0, 3)],
  [/no usable words/, field.map((patent) => ({ ...patent, title: null, abstract: 'of the' }))],
  [/no patent has a year/, field.map(({ id, abstract }) => ({ id, abstract }))],
])('a corpus that cannot be ranked is refused: %s', async (message, patents) => {
  const ranking = rankPatents(patents, quiet);
  await expect(ranking).rejects.toThrow(InputError);
  await expect(ranking).rejects.toThrow(message);
});

test('domains are ranked apart, and one that is too small does not stop the rest', async () => {
  const patents = [...inDomain('a', field), ...inDomain('constructor', syntheticPatents(50, { seed: 5 }))];
  const ranked = await rankPatents([...inDomain('tiny', field.slice(0, 2)), ...patents], quiet);
  expect(ranked.about.notices).toEqual([expect.stringMatching(/1 of 3 domains.*"tiny", too few/)]);
  const rows = Object.fromEntries(ranked.objects().map((row) => [row.id, row]));
  expect(rows['tiny-P0']).toMatchObject({ score: null, reason: expect.stringContaining('too few') });
  expect(rows).toMatchObject(await rankById(inDomain('a', field)));
});

test("the paper's preset means MGTF, on 800 patents or more", async () => {
  await expect(rankPatents(field, { ...quiet, preset: 'paper' })).rejects.toThrow(/needs 800/);
  const { about } = await rankPatents(field, { ...quiet, preset: 'paper', minPatents: 100 });
  expect(about.settings).toMatchObject({ method: 'MGTF', engine: 'gibbs', sigma: 10 });
});

test('a fitted model scores a single patent as it does in company', async () => {
  const options = { method: 'BR', model: await fitTopics(field, quiet) };
  const { score } = (await rankById(field, options)).P5;
  expect(score).toBeGreaterThan(0);
  expect((await rankById([field[5]], options)).P5.score).toBeCloseTo(score, 5);
});

test('an option that the method ignores gets a notice, and an unknown method an error', async () => {
  expect((await rankPatents(field, { ...quiet, sigma: 3 })).about.notices).toEqual([expect.stringContaining('sigma')]);
  await expect(rankPatents(field, { method: 'best' })).rejects.toThrow(/Unknown method "best".*MGTF/);
});

describe('a scorer of your own', () => {
  const length = (patents) => patents.array('abstract').map((text) => (text === 'skip' ? null : text.length));

  test('gets the text, and its scores become percentiles within the year', async () => {
    const texts = { A: 'xx', B: 'xxxx', C: 'yyyy', D: 'xxxxx', E: 'skip', lone: 'xx' };
    const patents = Object.entries(texts).map(([id, abstract]) => ({
      id,
      abstract,
      year: id === 'lone' ? 2001 : 2000,
    }));
    const rows = await rankById(patents, { method: length });
    expect(columnOf(rows, 'percentile')).toEqual({ A: 1 / 8, B: 4 / 8, C: 4 / 8, D: 7 / 8, E: null, lone: 0.5 });
  });

  test('gets the optional columns', async () => {
    const patents = [3, 9, 4, 1].map((familySize) => ({
      id: `f${familySize}`,
      abstract: 'pump',
      year: 2000 + familySize,
      familySize,
    }));
    const rows = await rankById(patents, { method: (table) => table.array('familySize') });
    expect(columnOf(rows, 'score')).toEqual({ f3: 3, f9: 9, f4: 4, f1: 1 });
  });

  test('must give a number for each patent', async () => {
    await expect(rankPatents(field, { method: () => [1] })).rejects.toThrow(/each of the 120 patents/);
    await expect(rankPatents(field, { method: (table) => table.array('id') })).rejects.toThrow(/gave a string/);
  });
});
