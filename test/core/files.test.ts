import { describe, expect, test } from '@jest/globals';
import { describeSort, documentSortOf } from '../../dist/corpus/document-sort.js';
import { findCorePatents } from '../../dist/index.js';
import { field, idOf, listOf, quiet, rowOf } from './support.ts';

const codesOf = (table) => table.about.noticeData.map(({ code }) => code);

describe('a file whose texts cannot be scored', () => {
  const oneYear = field({ 7: { citations: 500 } }).slice(0, 40);

  test.each([
    ['one year', oneYear],
    ['no words', oneYear.slice(5, 10).map((patent) => ({ ...patent, title: '-', abstract: null }))],
  ])('is listed by its citations: %s', async (_, patents) => {
    const table = await findCorePatents(patents, quiet);
    expect(table.objects()[0]).toMatchObject({ id: idOf(7), basis: ['citations'], textPercentile: null });
    expect(table.objects()[0].why).toMatch(`Cited 500 times, the most among ${patents.length} patents of 2000`);
    expect(codesOf(table)).toContain('core-without-text');
    expect(await listOf(patents, table.about.settings)).toEqual(table.objects());
  });

  test('is refused without them', async () => {
    await expect(listOf(oneYear, { without: ['citations'] })).rejects.toThrow(/all patents are from one year/);
    await expect(listOf(oneYear, { minPatents: 50 })).rejects.toThrow(/too few patents/);
  });

  test('takes nothing from the other domains', async () => {
    const others = field()
      .slice(40)
      .map((patent) => ({ ...patent, domain: 'motors' }));
    const list = await listOf([...oneYear.map((patent) => ({ ...patent, domain: 'new' })), ...others]);
    const facts = (rows) => rows.map(({ id, score }) => [id, score]);
    expect(rowOf(list, 7)).toMatchObject({ domain: 'new', rank: 1 });
    expect(facts(list.filter(({ domain }) => domain === 'motors'))).toEqual(facts(await listOf(others)));
  });
});

test('a column of zeros is no evidence', async () => {
  const table = await findCorePatents(
    field().map((patent) => ({ ...patent, citations: 0 })),
    quiet,
  );
  expect(table.objects()[0]).toMatchObject({ basis: ['text'], citationPercentile: null });
  expect(codesOf(table)).toContain('core-without-citations');
});

test('where few counts are known, the peers are said to be those', async () => {
  const patents = field({ 100: { citations: 90 } }).map((own, at) => (at % 50 ? { ...own, citations: null } : own));
  expect((await listOf(patents))[0].why).toMatch(/the most among 12 patents of 2000–2013 that have a count/);
});

test("a continuation with its family's count is not judged as a young patent", async () => {
  const patents = field({ 45: { citations: 20 }, 561: { citations: 60 } });
  const list = await listOf([...patents, { ...patents[45], id: 'US9000001', year: 2014, date: null, citations: 60 }]);
  expect(rowOf(list, 45).id).toBe('US9000001');
  expect(rowOf(list, 45).score).toBeLessThan(rowOf(list, 561).score - 0.4);
});

test('citations of a record that is only in the reference are said to be its', async () => {
  const reference = field({ 45: { citations: 200 } });
  const own = { ...reference[45], id: 'US9000001', year: 2012, date: '2012-05-01', citations: 1 };
  const [row] = await listOf([own], { reference });
  expect(row).toMatchObject({ id: 'US9000001', citations: 1, members: [idOf(45), 'US9000001'] });
  expect(row.why).toMatch(`Cited 200 times (as ${idOf(45)} of 2001), the most among 40`);
});

test('the record that is in force is named', async () => {
  const patents = field({ 45: { status: 'ended' } });
  const later = { ...patents[45], id: 'US9000001', year: 2012, date: null, citations: 0, status: 'in force' };
  const [row] = await listOf([...patents, later], { inForce: true });
  expect(row).toMatchObject({ id: idOf(45), why: expect.stringMatching(/n force as US9000001 B2\.$/) });
});

test.each([
  [['US5000000', 'US6000000B1'], 'US grants'],
  [['EP1000000A1'], 'EP applications'],
  [['GB1000000A'], 'GB kind-A patents'],
  [['battery-7'], 'comparable patents'],
  [['US5000000', '17'], 'comparable patents'],
])('%j are %s', (ids, name) => expect(describeSort(ids.map((id) => ({ id, kind: null })))).toBe(name));

test.each([
  ['2004553488', 'US grant'],
  ['20040018611', 'US application'],
  ['US2004018611', 'US application'],
  ['IN1987MU2014A-2015-10-02', 'IN '],
])('%s is compared as "%s"', (id, sort) => expect(documentSortOf({ id, kind: null })).toBe(sort));
