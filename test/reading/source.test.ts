import { expect, test } from '@jest/globals';
import { from } from 'arquero';
import { collect } from '../../dist/compute/tasks.js';
import { toSource } from '../../dist/corpus/source.js';
import { fileWriter, quiet, read } from './support.ts';

const file = fileWriter();
const rowsIn = async (patents, options = quiet) => (await collect(toSource(patents).batches(options))).flat();

const OBJECTS = Object.freeze([
  Object.freeze({ ID: 7n, Title: ' Cafe\u0301 ', 'Grant Date': new Date('2001-01-01'), Citations: 3n }),
  Object.freeze({ ID: 8, Title: NaN, 'Grant Date': new Date(NaN), Citations: NaN }),
]);

test.each([
  ['objects', OBJECTS],
  ['an Arquero table', from(OBJECTS)],
  ['a DataFrame', { columns: Object.keys(OBJECTS[0]), values: OBJECTS.map(Object.values) }],
])('%s get the conversions that a file does', async (_, patents) => {
  expect(await rowsIn(patents)).toMatchObject([
    { id: '7', title: 'Café', year: 2001, date: '2001-01-01', citations: 3, abstract: null },
    { id: '8', title: null, year: null, date: null, citations: null },
  ]);
});

test.each([
  [[], /no patents in the table/],
  [[{ title: 'T' }], /the table has no id column/],
  [[{ id: 1, year: 2001 }], /the table has no text column/],
  [[{ id: 1, title: 'T', year: 99 }], /the table, row 1: 99 in the column "year" gives an impossible year/],
  [[{ id: 1, title: 'T', year: 2001.5 }], /is not a year/],
  [
    [
      { id: 1, title: 'T' },
      { id: '1', title: 'U' },
    ],
    /row 2: two different records have the id "1"/,
  ],
  [['a.csv'], /readPatents/],
])('%j is refused', async (patents, message) => {
  await expect(rowsIn(patents)).rejects.toThrow(message);
});

test('a table that was read keeps its name, and every pass says that it has only titles', async () => {
  const source = toSource(await read(file('titles.csv', 'id,title\n1,Pump\n')));
  expect(source.name).toBe('titles.csv');
  for (const notices of [[], []]) {
    await rowsIn(source, { onNotice: (notice) => notices.push(notice) });
    expect(notices).toEqual([expect.stringMatching(/rest on titles/)]);
  }
});
