import { expect, test } from '@jest/globals';
import { collect } from '../../dist/compute/tasks.js';
import { openPatents } from '../../dist/corpus/patent-files.js';
import { PATENT_COLUMNS } from '../../dist/corpus/patent.js';
import { encodePatents } from '../../dist/words/encode-patents.js';
import { grantXml } from '../corpus/uspto/synthetic.ts';
import { nuggets } from '../support/helpers.ts';
import { fileWriter, filled, jsonLines, quiet, read, rowsOf } from './support.ts';

const file = fileWriter();
const added = (table) => table.columnNames().slice(PATENT_COLUMNS.length);
const FULL = {
  ...{
    id: 'a',
    title: 'Vane pump',
    year: 2004,
    classes: ['F04C2/344'],
    filingDate: '2001-02-03',
    application: '10/000,001',
  },
  ...{ family: '0042', familySize: 3, status: 'ended', references: ['b', 'US 7,000,001 B2'] },
};
const RECORDS = [
  { ...FULL, statusAsWritten: 'LAPSED' },
  { id: 'b', title: 'Fan' },
];
const input = file('full.jsonl', jsonLines([{ ...FULL, status: 'LAPSED' }, RECORDS[1]]));

test('a file without them gains no column', async () => {
  expect(added(await read(file('plain.csv', 'id,title\n1,Pump\n')))).toEqual([]);
});

test.each(['csv', 'jsonl', 'parquet', 'xlsx'])('they survive a conversion to %s', async (extension) => {
  const out = file(`full-out.${extension}`);
  expect(nuggets(['convert', input, '--out', out]).status).toBe(0);
  expect(await rowsOf(input)).toEqual(RECORDS);
  expect(await rowsOf(out)).toEqual(RECORDS);
});

test('they reach a corpus from a table as from the files, and a missing value is not zero', async () => {
  const { references, ...kept } = FULL;
  for (const patents of [await read(input), openPatents(input, quiet)]) {
    expect((await encodePatents(patents, quiet)).patents).toMatchObject([
      { ...kept, referenceCount: references.length },
      { familySize: null, status: null, referenceCount: null, classes: null },
    ]);
  }
});

test('a status that needs no respelling gains no second column', async () => {
  expect(added(await read(file('spaced.csv', 'id,title,status\n1,Pump, ended\n')))).toEqual(['status']);
});

test('a status is never guessed', async () => {
  const statuses = ['ACTIVE', 'In-force', 'Pending', 'Expired - Fee Related', 'DISCONTINUED', 'PATENTED', 'UNKNOWN'];
  const rows = statuses.map((status, id) => `${id},Pump,${status},${id}\n`).join('');
  const table = await read(file('status.csv', `id,title,Legal Status,Simple Family Size\n${rows}`));
  expect(table.array('status')).toEqual(['in force', 'in force', 'pending', 'ended', 'ended', null, null]);
  expect(table.array('Legal Status')).toEqual(statuses);
  expect(table.array('familySize')).toEqual([null, 1, 2, 3, 4, 5, 6]);
  expect(table.about.noticeData).toContainEqual(
    expect.objectContaining({ values: { column: 'status', count: 1, examples: ['PATENTED'] } }),
  );
});

test("a user's column of the same name and another meaning stays as it is", async () => {
  const own = { status: 'to read', family: 'pumps', application: 'mining', familySize: 'big', references: 12 };
  const record = { id: 'US7000001', title: 'Pump', year: 2001, filingDate: 'spring', ...own };
  const table = await read(file('own.jsonl', jsonLines([record])));
  expect(filled(table)).toEqual([record]);
  expect((await encodePatents(table, quiet)).patents).toMatchObject([
    { status: null, family: null, application: null, familySize: null, referenceCount: null, filingDate: null },
  ]);
});

test('a column that only a late batch has is in the header that convert writes', () => {
  const early = Array.from({ length: 5001 }, (_, id) => ({ id, title: 'Pump' }));
  const late = file('late.jsonl', jsonLines([...early, { id: 'x', title: 'Fan', familySize: 2 }]));
  const out = file('late.csv');
  nuggets(['convert', late, '--out', out]);
  return expect(rowsOf(out)).resolves.toContainEqual({ id: 'x', title: 'Fan', familySize: 2 });
});

test('references between commas or spaces are counted', async () => {
  const text = 'id,title,references\nUS7000001,a,\nUS7000002,b,"US 7,000,001"\nUS8000003,c,"US7000001, US7000002"\n';
  expect((await read(file('commas.csv', text), { countCitations: true })).array('citations')).toEqual([2, 1, 0]);
});

test("a USPTO grant's references are parsed for a table, and for a study only if it asks", async () => {
  const path = file('grant.xml', grantXml());
  const references = ['USD668832', 'WO1996025012'];
  expect(await rowsOf(path)).toMatchObject([{ references, filingDate: '2012-02-29', application: 'US13000001' }]);
  const source = openPatents(path, quiet);
  expect(await collect(source.batches())).toMatchObject([[{ references: null }]]);
  expect(await collect(source.batches({ needsReferences: true }))).toMatchObject([[{ references }]]);
});
