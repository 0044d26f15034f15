import { expect, test } from '@jest/globals';
import { fileWriter, jsonLines, read } from './support.ts';

const file = fileWriter();
const path = file(
  'study.jsonl',
  jsonLines([
    { id: 'a', title: 'Lithium-ion battery', year: 2001, assignee: 'Intel Corp', classes: ['H01M 10/05', '429/1'] },
    { id: 'b', title: 'Batteries in C++', year: 2002, assignees: ['Acme', 'INTEL'], classes: ['H01M4/02', '42/7'] },
    { id: 'c', title: 'Onion peeler', year: 2003, assignee: 'Intellect Ltd', classes: ['A47J17/02', 'H01M100/00'] },
    { id: 'd', title: '锂电池组' },
  ]),
);

test.each([
  [{ from: 2002 }, 'bc', { 'outside the years': 1, 'no year': 1 }],
  [{ from: 2001, to: 2002 }, 'ab', { 'outside the years': 1, 'no year': 1 }],
  [{ classes: ['h01m'] }, 'abc', { 'no class': 1 }],
  [{ classes: ['H01M10'] }, 'a', { 'in other classes': 2, 'no class': 1 }],
  [{ classes: ['042'] }, 'b', { 'in other classes': 2, 'no class': 1 }],
  [{ assignees: ['intel'] }, 'ab', { 'of other assignees': 1, 'no assignee': 1 }],
  [{ words: ['ion'] }, 'a', { 'without the words': 3 }],
  [{ words: ['lithium ion', 'c++', '电池'] }, 'abd', { 'without the words': 1 }],
  [{ words: ['batter*'], to: 2001 }, 'a', { 'outside the years': 2, 'no year': 1 }],
  [{ domains: 'cpc', minDomainSize: 2 }, 'ab', { 'in a domain of fewer than 2': 1, 'no CPC class': 1 }],
])('%j keeps %s', async (options, ids, leftOut) => {
  const table = await read(path, options);
  expect(table.array('id').join('')).toBe(ids);
  expect(table.summary.leftOut).toEqual(leftOut);
  expect(table.about.settings).toEqual({ data: 'study.jsonl', ...options });
  expect(table.about.notices.join()).toContain(`Kept ${ids.length} of 4 patents`);
});

test('a domain is the main class', async () => {
  expect((await read(path, { domains: 'cpc' })).array('domain')).toEqual(['H01M', 'H01M', 'A47J']);
  expect((await read(path, { domains: 'uspc' })).array('domain')).toEqual(['429', '42']);
});

test("the paper's domains have 800 patents or more", async () => {
  const records = Array.from({ length: 1599 }, (_, id) => ({ id, title: 'T', uspc: id < 800 ? '705/1' : '706/1' }));
  const table = await read(file('classes.jsonl', jsonLines(records)), { preset: 'paper', domains: 'uspc' });
  expect([table.numRows(), ...new Set(table.array('domain'))]).toEqual([800, '705']);
  expect((await read(path, { preset: 'paper' })).numRows()).toBe(4);
});

test('filters that leave nothing, or make no sense, say so', async () => {
  await expect(read(path, { from: 2020 })).rejects.toThrow(/No patent of study\.jsonl is left \(outside the years: 3/);
  await expect(read(path, { from: 2005, to: 2001 })).rejects.toThrow(/The last year/);
  await expect(read(path, { words: [' '] })).rejects.toThrow(/needs a letter/);
  await expect(read(path, { domains: 'ipc' })).rejects.toThrow(/uspc, cpc/);
});

test('one record of each invention is kept: the grant, then the earliest', async () => {
  const abstract = 'A pump whose vanes are pressed outward by springs, so that it primes when dry.';
  const records = [
    { id: 'US20030000001', kind: 'A1', year: 2003, application: '10/000,001' },
    { id: 'US7000001', kind: 'B2', year: 2006, application: '10000001', family: '5' },
    { id: 'EP1000001', kind: 'A1', year: 2002, family: '005' },
    { id: 'EP1000002', kind: 'A1', year: 2002 },
    { id: 'EP1000002', kind: 'B1', year: 2004 },
    { id: 'US8000002', year: 2011, abstract },
    { id: 'US5000002', kind: 'A', year: 1991, abstract },
    { id: 'US8000003', year: 2011, abstract: 'Not available.' },
    { id: 'US8000004', year: 2011, abstract: 'Not available.' },
  ];
  const inventions = file('inventions.jsonl', jsonLines(records.map((record) => ({ title: 'Pump', ...record }))));
  const table = await read(inventions, { onePerInvention: true });
  expect(table.objects().map(({ id, year }) => `${id} ${year}`)).toEqual([
    'US7000001 2006',
    'EP1000002 2004',
    'US5000002 1991',
    'US8000003 2011',
    'US8000004 2011',
  ]);
  await expect(read(inventions, { onePerInvention: true, minDomainSize: 6 })).rejects.toThrow(/fewer than 6: 5/);
});

test('the filter by words reads the text as the studies do', async () => {
  const abstracts = [
    'A \ufb02ow valve',
    'A FLOW valve',
    'Stores CO<sub>2</sub>',
    'Stores CO\u2082',
    'Stores CO.sub.2',
    'A sub',
  ];
  const path = file('marked.jsonl', jsonLines(abstracts.map((abstract, id) => ({ id, abstract }))));
  const idsWith = async (word) => (await read(path, { words: [word] })).array('id').join('');
  expect([await idsWith('flow'), await idsWith('\ufb02ow'), await idsWith('co2'), await idsWith('sub')]).toEqual([
    '01',
    '01',
    '234',
    '5',
  ]);
});

test('a placeholder for an abstract is missing, and is counted', async () => {
  const text = 'id,title,abstract\n1,Fan,-\n2,Saw,N/A\n3,Cam,No abstract available.\n4,Nut,None of its threads slip.\n';
  const table = await read(file('placeholders.csv', text));
  expect(table.array('abstract')).toEqual([null, null, null, 'None of its threads slip.']);
  expect(table.about.noticeData).toMatchObject([
    { code: 'titles-only', values: { count: 3, total: 4 } },
    { code: 'placeholder-texts', values: { field: 'abstract', count: 3 } },
  ]);
  const filled = await read([file('placeholders.csv'), file('full.csv', 'id,title,abstract\n1,Fan,It blows.\n')]);
  expect(filled.array('abstract')[0]).toBe('It blows.');
});

test('the settings of a table read the same table again', async () => {
  const path = file(
    'again.csv',
    'Ref,title,year,references,cpc\n1,Fan,2001,,F04D\n2,Fan blade,2005,1,F04D\n3,Fan,2011,1,F04D\n',
  );
  const options = { columns: { id: 'Ref' }, years: { to: 2010 }, words: 'fan', domains: 'CPC', countCitations: true };
  const table = await read(path, options);
  expect(table.about.settings).toMatchObject({ to: 2010, words: ['fan'], domains: 'cpc', citingYears: [2005, 2011] });
  const again = await read(path, table.about.settings);
  expect([again.objects(), again.about]).toEqual([table.objects(), table.about]);
  expect(table.array('citations')).toEqual([2, 0]);
});

test.each([
  [{ onePerInvension: true }, /no option "onePerInvension".*onePerInvention/],
  [{ skipBad: 'no' }, /true or false/],
  [{ years: [2001, 2010] }, /a range such as/],
  [{ years: { from: 2001 }, to: 2010 }, /either/],
  [{ columns: 'title' }, /for each field/],
])('the option %j is refused', (options, message) =>
  expect(read(file('any.csv', 'id,title\n1,a\n'), options)).rejects.toThrow(message),
);
