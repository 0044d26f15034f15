import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createRandom, shuffle } from '../../dist/compute/random.js';
import { evaluateRanking, findCorePatents, writeTable } from '../../dist/index.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';
import { field, idOf, listOf, quiet, rowOf } from './support.ts';

const folder = scratchFolder();

describe('the score', () => {
  test('sets citations against age, and does not trust a few', async () => {
    // Each has some ten times its year's mean, or as many as the first.
    const list = await listOf(field({ 5: { citations: 60 }, 450: { citations: 60 }, 590: { citations: 3 } }));
    expect(list[0]).toMatchObject({ rank: 1, id: idOf(450), basis: ['text', 'citations'], certainty: 'high' });
    expect(list[0].why).toMatch(/^Cited 60 times, the most among 40 patents of 2011/);
    expect(rowOf(list, 590).certainty).toBe('very low');
    expect(rowOf(list, 590).rank).toBeGreaterThan(rowOf(list, 5).rank);
  });

  test('sets citations against office and kind', async () => {
    const patents = field().map((patent, at) =>
      at % 2 ? patent : { ...patent, id: `EP${1000000 + at}`, kind: 'A1', citations: at === 100 ? 20 : at % 3 },
    );
    const [best] = await listOf(patents);
    expect(best.id).toBe('EP1000100');
    expect(best.why).toMatch(/^Cited 20 times, the most among 60 EP applications of 2001–2003/);
  });

  test('takes a missing count for unknown, not for 0', async () => {
    const [missing, zero, unread] = await Promise.all([
      listOf(field({ 50: { citations: null } })),
      listOf(field({ 50: { citations: 0 } })),
      listOf(field(), { without: ['citations'] }),
    ]).then((lists) => lists.map((list) => rowOf(list, 50)));
    expect(missing).toMatchObject({ score: unread.score, basis: ['text'], citationPercentile: null });
    expect(zero.score).toBeLessThan(missing.score - 1);
  });

  test.each([
    ['family', (size) => ({ familySize: size }), /[Aa] family of 30, where 2 is usual/],
    [
      'classes',
      (size) => ({ classes: Array.from({ length: size }, (_, at) => `H02K1/${10 + at}`) }),
      /30 patent classes/,
    ],
    ['references', (size) => ({ references: Array.from({ length: size }, (_, at) => `US${4000000 + at}`) }), /./],
  ])('reads %s where there is any', async (evidence, withSize, reason) => {
    const patents = field().map((patent, at) => ({
      ...patent,
      ...(at !== 571 && withSize(at === 570 ? 30 : 1 + (at % 3))),
    }));
    const [read, unread] = await Promise.all([listOf(patents), listOf(patents, { without: [evidence] })]);
    expect(rowOf(read, 570).score).toBeGreaterThan(rowOf(unread, 570).score + 0.03);
    expect(rowOf(read, 570)).toMatchObject({
      basis: ['text', 'citations', evidence],
      why: expect.stringMatching(reason),
    });
    expect(rowOf(read, 571).score).toBe(rowOf(unread, 571).score);
  });

  test('gives less for the citations of a patent that only touches the field', async () => {
    const stray = { title: 'Toaster tray', abstract: 'A tray holds crumbs under the bread.', citations: 900 };
    const list = await listOf(field({ 210: stray, 211: { citations: 300 } }));
    expect(list[0].id).toBe(idOf(211));
    expect(rowOf(list, 210).belonging).toBeLessThan(0.01);
  });
});

test('an invention has one row, led by its original unless a later record is far more cited', async () => {
  const patents = field({ 45: { citations: 200 }, 85: { citations: 5 } });
  const copy = (at, id, citations) => ({ ...patents[at], id, year: 2012, date: '2012-05-01', citations });
  const undated = { ...copy(45, 'US9000003', null), year: null, date: null };
  const list = await listOf([copy(45, 'US9000001', 210), copy(85, 'US9000002', 90), undated, ...patents]);
  expect(list).toHaveLength(600);
  expect(rowOf(list, 45)).toMatchObject({ id: idOf(45), members: [idOf(45), 'US9000001', 'US9000003'], year: 2001 });
  expect(rowOf(list, 85)).toMatchObject({ id: 'US9000002', year: 2012, firstYear: 2002 });
});

test('a patent that cannot be scored keeps its row, and one without words rests on its citations', async () => {
  const list = await listOf(
    field({ 7: { year: null, date: null }, 8: { title: '-', abstract: null, citations: 400 } }),
  );
  expect(list.at(-1)).toMatchObject({ id: idOf(7), rank: null, score: null, why: 'No score: no year.' });
  expect(list[0]).toMatchObject({ id: idOf(8), basis: ['citations'] });
});

describe('choices keep the scores of the whole field', () => {
  const patents = field().map((patent, at) => ({ ...patent, status: ['in force', 'ended', null][at % 3] }));
  const scores = (list) => list.map(({ id, score, why }) => [id, score, why]);

  test.each([
    [{ inForce: true }, ({ status }) => status === 'in force'],
    [{ company: 'alder motors' }, ({ assignee }) => /alder/i.test(assignee)],
    [{ top: 7 }, ({ rank }) => rank <= 7],
  ])('%j', async (options, isWanted) => {
    expect(scores(await listOf(patents, options))).toEqual(scores((await listOf(patents)).filter(isWanted)));
  });

  test('the overlooked are old enough to be cited, and are listed by their text', async () => {
    const list = await listOf(patents, { overlooked: true });
    expect(list.length).toBeGreaterThan(10);
    for (const [at, row] of list.entries()) {
      expect(row.citationPercentile).toBeLessThanOrEqual(0.5);
      expect(row.textPercentile).toBeGreaterThanOrEqual(list[at + 1]?.textPercentile ?? 0.8);
      expect(row.year).toBeLessThan(2014);
    }
  });

  test('a portfolio is judged against its reference', async () => {
    const whole = await listOf(patents);
    const own = await listOf(patents.slice(100, 103), { reference: patents });
    expect(own.map(({ id, score }) => [id, score])).toEqual(
      whole.filter(({ id }) => id >= idOf(100) && id < idOf(103)).map(({ id, score }) => [id, score]),
    );
  });

  test.each([
    [{ inForce: true }, /does not say which patents are in force/],
    [{ company: 'Birsh' }, /No assignee has "Birsh".*Did you mean "Birch"/],
    [{ overlooked: true, without: ['citations'] }, /left unread/],
    [{ inforce: true }, /Did you mean "inForce"/],
  ])('%j is refused', (options, message) => expect(listOf(field(), options)).rejects.toThrow(message));
});

test('the list is judged only by citations that it has not read', async () => {
  const read = await findCorePatents(field(), quiet);
  await expect(evaluateRanking(read.objects(), quiet)).rejects.toThrow(/have read the citations/);
  const unread = await findCorePatents(field(), { ...quiet, without: ['citations'] });
  const [{ value }] = (await evaluateRanking(unread, quiet)).objects().filter(({ metric }) => metric === 'spearman');
  expect(Math.abs(value)).toBeLessThan(0.12);
});

test('row order, threads, the settings passed back and the command give one list', async () => {
  const table = await findCorePatents(field(), quiet);
  const again = { ...table.about.settings, threads: 1 };
  expect(await listOf(shuffle(field(), createRandom(1)), again)).toEqual(table.objects());
  await writeTable(field(), join(folder, 'field.csv'));
  const { stdout } = nuggets(['core', join(folder, 'field.csv'), '--top', '5', '--format', 'jsonl']);
  expect(stdout.trim().split('\n').map(JSON.parse)).toEqual(table.objects().slice(0, 5));
});
