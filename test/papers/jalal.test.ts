import { beforeAll, expect, test } from '@jest/globals';
import {
  jalalCompanyFigure,
  jalalCompanyTable,
  jalalExhibits,
  jalalMeasured,
  jalalStudy,
  readPatents,
  sampleGoldPath,
  samplePath,
} from '../../dist/index.js';
import { readJalal } from '../../dist/papers/jalal-published.js';

const quiet = { onNotice() {} };
const numbered = (kind, last) => Array.from({ length: last }, (_, at) => `${kind} ${at + 1}`);
let patents;
let exhibits;
const rowsOf = (number) => exhibits.find((exhibit) => exhibit.number === `Table ${number}`).table.objects();

beforeAll(async () => {
  patents = await readPatents(samplePath, { ...quiet, from: 2006, to: 2016, classes: ['H04B7', 'H04L45'] });
  exhibits = await jalalExhibits(patents, { ...quiet, gold: sampleGoldPath });
});

test('every table and figure is made, and names its data', () => {
  expect(exhibits.map(({ number }) => number)).toEqual([...numbered('Figure', 6), ...numbered('Table', 13)]);
  for (const { caption } of exhibits) expect(caption).toMatch(/Data: synthetic-[\w.]+\.$/);
});

test('notices name no flag that only `nuggets companies` has', async () => {
  const notices = [];
  await jalalExhibits(patents.slice(0, 40), { onNotice: (notice) => notices.push(notice) });
  expect(notices.join(' ')).toMatch(/spellings of assignees.*for want of patents/);
  expect(notices.join(' ')).not.toMatch(/--table|--min-patents/);
});

test('the published figures add up to the totals that the paper prints', () => {
  const { table2, table8, companies } = readJalal();
  expect([table2, table8].map((counts) => counts.reduce((a, b) => a + b))).toEqual([9_395_814, 3_829_153]);
  expect(rowsOf(6).map(({ publishedCount }) => publishedCount)).toEqual([4, 0, 0, 6, 12, 4]);
  expect(companies.flatMap(({ segments }) => segments)).toHaveLength(30);
});

test('the measured figures stand beside them', () => {
  expect(rowsOf(1)).toContainEqual({ statistic: 'Patents', measured: patents.numRows(), published: 3_915_639 });
  expect(rowsOf(4).find(({ z, method }) => z === '10' && method === 'paper')).toMatchObject({
    publishedPrecision: 0.253,
    publishedRecall: 0.773,
  });
  expect(rowsOf(8)[0].patents).toBe(patents.array('citations').filter((count) => count === 0).length);
  expect(rowsOf(7).find(({ company }) => /^Mythical/i.test(company))).toMatchObject({
    stability: 'Unstable',
    publishedMidrange: null,
  });
  expect(Object.keys(rowsOf(10)[0]).join()).toMatch(/Mythical/i);
  expect(jalalMeasured(4).caption).toMatch(/Data: 10,000 random US grants/);
});

test("the paper's companies are recognised, and then they are the segments", async () => {
  const assignees = [
    'INTERNATIONAL BUSINESS MACHINES CORP',
    'Apple, Inc.',
    'Hon Hai Precision Industry Co Ltd',
    'Other Inc.',
  ];
  const rows = Array.from({ length: 20 }, (_, at) => ({
    id: `P${at}`,
    abstract: 'Text.',
    year: 2010 + (at >> 2),
    assignee: assignees[at % 4],
  }));
  const phrases = rows.map(({ id }) => ({ id, lemma: 'fuel cell' }));
  const study = await jalalStudy(rows, { ...quiet, phrases, minPatents: 1, dropCommon: 0 });
  expect(jalalCompanyTable(study, 5).table.array('Hardware').slice(0, 4)).toEqual([
    'Apple (5)',
    'Foxconn (5)',
    'IBM (5)',
    null,
  ]);
  expect(jalalCompanyTable(study, 7).table.objects()).toContainEqual(
    expect.objectContaining({ company: 'IBM', midrange: 1, publishedMidrange: 0.124 }),
  );
  expect(jalalCompanyFigure(study, 2).figure.data).toHaveLength(5);
});

test('what the data do not allow is skipped with a notice', async () => {
  const notices = [];
  const made = await jalalExhibits(patents.select('id', 'abstract').slice(0, 20), {
    onNotice: (notice) => notices.push(notice),
  });
  expect(made.map(({ number }) => number)).toEqual(['Figure 1', 'Table 1', 'Table 2']);
  expect(notices.join('\n')).toMatch(/Tables 3 and 4.*`gold`[^]*assignees and years[^]*Table 8.*citation/);
});
