import * as aq from 'arquero';
import { describe, expect, test } from '@jest/globals';
import { rankPatents, readPatents, samplePath } from '../../dist/index.js';
import { from } from '../../dist/tables/table.js';

const { desc, op } = aq;
const patents = from([
  { id: 'a', assignee: 'Acme Pumps', title: 'Valve', classes: ['F16K', 'B60L'], citations: 8, year: 2001 },
  { id: 'b', assignee: null, title: 'Acme screw', classes: null, citations: null, year: 2001 },
  { id: 'c', assignee: 'Borel', title: 'Seal', classes: ['F16J'], citations: 2, year: 2002 },
  { id: 'd', assignee: 'New ACME', title: null, classes: [], citations: 0, year: 2002 },
]);
const ids = (table) => table.array('id').join('');
const word = 'acme';
const limit = 5;
const column = 'citations';
const wanted = new Set(['b', 'c']);
const isUncounted = (row) => row.citations == null;
const round = (value, digits) => Number(value.toFixed(digits));

describe('a filter keeps the rows that its JavaScript says', () => {
  test.each([
    [(d) => d.assignee.includes('Acme'), 'a'],
    [(d) => !d.assignee.includes('Acme'), 'bcd'],
    [(d) => d.assignee?.startsWith('B'), 'c'],
    [(d) => d.assignee.toLowerCase().includes(word), 'ad'],
    [(d) => d.assignee.includes('Acme') || d.title.includes('Acme'), 'ab'],
    [(d) => d.assignee.indexOf('e') !== -1, 'acd'],
    [(d) => d.assignee.match(/^B/) !== null, 'c'],
    [(d) => /l/.test(d.assignee), 'c'],
    [(d) => d.assignee !== null && d.assignee.trim().length < 9, 'cd'],
    [(d) => d.assignee === null || d.assignee.endsWith('l'), 'bc'],
    [({ assignee: name }) => name.split(' ')[0] === 'New', 'd'],
    [(d) => d.classes.some((d) => d.startsWith('B60')), 'a'],
    [(d) => ['a', 'd'].includes(d.id), 'ad'],
    [(d) => wanted.has(d.id), 'bc'],
    [(d) => d.assignee.length < 9, 'cd'],
    [(d) => d.citations < 5, 'cd'],
    [({ citations }) => citations >= 0, 'acd'],
    [(d) => d.citations < limit, 'cd'],
    [(d) => d[column] > limit, 'a'],
    [(d) => d.citations < op.mean(d.citations), 'cd'],
    [(d) => op.includes(op.lower(d.assignee), 'acme'), 'ad'],
    [(d) => aq.op.startswith(d.title, 'S'), 'c'],
    [(d) => lower(d.title) === 'seal', 'c'],
    ['d.citations <= 2', 'cd'],
    [(d) => d[column] < limit, 'cd'],
    [(d) => d.assignee.includes('e') && d.assignee !== 'Borel', 'ad'],
    [(d) => d.citations > limit || isUncounted(d), 'ab'],
    [(d) => typeof d.citations === 'number', 'acd'],
    [(d) => ({ ...d }).year === 2002, 'cd'],
    [(d) => d.classes.some((d) => d.length > limit - 2), 'ac'],
  ])('%s', (test, kept) => expect(ids(patents.filter(test))).toBe(kept));
});

test('what is made from a missing cell is missing', () => {
  const made = patents.derive({
    lower: (d) => d.assignee.toLowerCase(),
    more: (d) => d.citations + 1,
    text: (d) => d.id + ' ' + d.title,
    cited: (d) => d.citations + ' times',
    loud: (d) => d.title.toUpperCase() + '!',
    third: (d) => round(d.year / 3, 1),
    centred: (d) => d.citations - op.max(d.citations),
  });
  expect(made.array('lower')).toEqual(['acme pumps', null, 'borel', 'new acme']);
  expect(made.array('more')).toEqual([9, NaN, 3, 1]);
  expect(made.array('text')).toEqual(['a Valve', 'b Acme screw', 'c Seal', 'd ']);
  expect(made.array('cited')).toEqual(['8 times', ' times', '2 times', '0 times']);
  expect(made.array('loud')).toEqual(['VALVE!', 'ACME SCREW!', 'SEAL!', '!']);
  expect(made.array('third')).toEqual([667, 667, 667.3, 667.3]);
  expect(made.array('centred')).toEqual([0, NaN, -6, -8]);
});

test('a key to sort by is worked out once for each row, and a missing number goes last', () => {
  const counter = { calls: 0, sign: -1 };
  const sorted = patents.orderby((d) => (counter.calls++, counter.sign * d.citations));
  counter.sign = 1;
  expect([ids(sorted), counter.calls, sorted.columnNames()]).toEqual(['acdb', 4, patents.columnNames()]);
  expect(ids(patents.orderby((d) => -d.citations))).toBe('acdb');
  expect(ids(patents.filter((d) => d.id > 'a').orderby(desc((d) => op.abs(d.citations - 5))))).toBe('dcb');
  expect(ids(patents.groupby('year').orderby((d) => op.mean(d.citations), desc('id')))).toBe('dcba');
  expect(ids(patents.orderby(desc(aq.collate((d) => d.title.slice(1), 'en'))))).toBe('cbad');
});

test('the other verbs take JavaScript too', () => {
  const groups = patents.groupby({ acme: (d) => /acme/i.test(d.assignee) });
  expect(groups.rollup({ mean: (d) => op.mean(d.citations * 2) }).objects()).toEqual([
    { acme: true, mean: 8 },
    { acme: false, mean: 4 },
  ]);
  expect(ids(patents.orderby(desc((d) => d.title.slice(1))))).toBe('cbad');
  expect(
    ids(
      patents.orderby(
        desc((d) => -d.year),
        'id',
      ),
    ),
  ).toBe('abcd');
  expect(ids(patents.dedupe({ known: (d) => d.assignee.includes('e') }))).toBe('ab');
  expect(ids(patents.sample(1, { weight: (d) => Number(d.assignee.endsWith('l')) }))).toBe('c');
  expect(patents.unroll({ word: (d) => d.title.split(' ') }).array('word')).toContain('screw');
  expect(ids(patents.params({ names: ['Borel'] }).filter((d, $) => $.names.includes(d.assignee)))).toBe('c');
  expect(patents.derive({ sum: aq.rolling((d) => op.sum(d.citations + 1)) }).array('sum')).toEqual([9, 9, 12, 13]);
  expect(
    patents
      .orderby(desc('id'))
      .slice(0, 2)
      .assign({ n: [1, 2] })
      .object(0),
  ).toMatchObject({ id: 'd', n: 1 });
  expect(patents.join(patents, 'id', [aq.not('year'), aq.matches(/year/)]).numRows()).toBe(4);
});

test.each([
  [() => patents.filter((d) => d.asignee === 'x'), 'no column "asignee". Did you mean "assignee"?'],
  [() => patents.derive({ x: (d) => d.titel.trim() }), 'no column "titel". Did you mean "title"?'],
  [() => patents.orderby(desc('yearr')), 'Did you mean "year"?'],
  [() => patents.impute({ citations: () => limit }), '.params({ limit })'],
  [() => patents.groupby('yearr'), 'Did you mean "year"?'],
  [() => patents.orderby('year', { ascending: false }), "desc('name')"],
  [() => patents.orderby((a, b) => a.year - b.year).objects(), 'To sort, write'],
  [() => patents.derive({ score: [1, 2, 3, 4] }), '.assign({ name: list })'],
  [() => patents.filter([true, false, true, true]), 'not a list'],
  [() => patents.filter((d) => d.id in ['a']), '.includes(d.id)'],
  [() => patents.filter('(d) => { d.year > 2001; }'), 'Add `return`'],
  [() => patents.array('zzz'), 'It has: id, assignee'],
  [() => patents.filter((d) => (d.year = 2001)), 'Compare with ==='],
  [() => patents.rollup({ n: (d) => op.sum(d.title.includes('a')) }), '.derive({ value: (d) => d.title.includes('],
  [() => patents.filter("d.title.includes('a')"), 'in a string'],
  [() => patents.filter((d) => d.citations > op.mean(d.citations) + limit), '.params({ limit })'],
  [() => patents.join(patents, (a, b) => a.title.includes(b.assignee)), 'op.includes(a.title, b.word)'],
  [() => patents.derive({ x: (d) => (d.title.includes('a') ? d.title : '') }), 'd.title?.includes('],
])('%s is refused with its cure', (run, message) => expect(run).toThrow(message));

test("results, what is derived from them and an own scorer's table all behave so", async () => {
  const quiet = { onNotice: () => {} };
  const read = await readPatents(samplePath, { to: 1993, ...quiet });
  const ending = read.array('id').filter((id) => id.endsWith('7'));
  const derived = read.select('id', 'year').groupby('id').count().join(read, 'id').reify().orderby('id');
  expect(ending.length).toBeGreaterThan(5);
  expect(derived.filter((d) => d.id.endsWith('7')).array('id')).toEqual(ending.toSorted());
  const method = (table) => table.derive({ score: (d) => Number(d.id.endsWith('7')) }).array('score');
  const ranked = await rankPatents(read, { method, ...quiet });
  expect(ranked.filter((d) => d.score === 1).numRows()).toBe(ending.length);
});
