import { expect, test } from '@jest/globals';
import { columnOf, graphOf, noticeOf, panelOf, randomGraph } from './support.ts';

const cdOf = (patents, options) => panelOf(patents, { only: 'cd', ...options });

/** Straight from the definition, for the rows that `isChecked`. */
function bruteForce(patents, years, isChecked) {
  const cited = patents.map(({ id, references }) => references.filter((other) => other !== id));
  return [...patents.keys()].filter(isChecked).map((focal) => {
    const { id, date } = patents[focal];
    if (!date) return null;
    const end = `${Number(date.slice(0, 4)) + years}${date.slice(4)}`;
    let [f, b, r] = [0, 0, 0];
    patents.forEach((later, at) => {
      if (!later.date || later.date <= date || later.date > end) return;
      const citesArt = cited[at].some((other) => cited[focal].includes(other));
      if (cited[at].includes(id)) [f, b] = citesArt ? [f, b + 1] : [f + 1, b];
      else if (citesArt) r++;
    });
    return f + b + r === 0 ? null : (f - b) / (f + b + r);
  });
}

test('it equals the cdindex package, and is flagged where five years have not passed', async () => {
  const panel = await cdOf(
    graphOf([
      ['a', 2000],
      ['b', 2000, 'x'],
      ['c', 2002, 'a b'],
      ['d', 2003, 'c'],
      ['e', 2004, 'c a x'],
      ['f', 2005, 'b'],
      ['g', 2007, 'c'],
      ['h', 2008, 'c g'],
    ]),
  );
  // From cdindex, with years as timestamps, a window of 5, and x as a vertex.
  const expected = [1.0, 0.6666666666666666, 0.25, 0.0, 0.0, null, -1.0, null];
  expect(panel.array('cd5')).toEqual(expected);
  expect(panel.array('cd5FullWindow')).toEqual([1, 1, 1, 1, 0, 0, 0, 0]);
  expect(noticeOf(panel, 'cd-window-cut')).toEqual({ column: 'cd5', count: 2, patents: 6 });
  expect(noticeOf(panel, 'references-outside')).toEqual({ outside: 2, references: 11 });
  expect(noticeOf(panel, 'cd-without-references')).toEqual({ count: 1, patents: 6 });
});

test.each([
  [1, 150, 0, 5],
  [2, 150, 2, 1],
  [3, 7500, 2, 3],
])(
  'it equals a brute force on graph %i of %i patents with %i hubs, over %i years',
  async (seed, count, hubs, cdYears) => {
    const patents = randomGraph(seed, count, { hubs });
    const panel = await cdOf(patents, { cdYears });
    const isChecked = (_, row) => row < 150 || row % 97 === 0;
    expect(panel.array(`cd${cdYears}`).filter(isChecked)).toEqual(bruteForce(patents, cdYears, isChecked));
  },
);

test('a long chain keeps its values from shard to shard and when the marks are used again', async () => {
  // Each patent cites the 8 before it and a hub, a year apart: of its 5 followers, all cite it and its art.
  const count = 70_000;
  const patents = Array.from({ length: count }, (_, at) => ({
    id: `p${at}`,
    year: 1951 + (at % 50),
    references: ['hub', ...Array.from({ length: 8 }, (_, back) => (back < at % 50 ? `p${at - back - 1}` : `x${back}`))],
  }));
  const values = (await cdOf(patents, { threads: 2 })).array('cd5');
  // The hub makes every patent of the window count, and there are 1,400 a year.
  expect(values.filter((value, at) => value !== (at % 50 === 49 ? null : -1 / 1400))).toEqual([]);
});

test('the window starts the day after a patent and ends on its anniversary', async () => {
  const panel = await cdOf(
    graphOf([
      ['focal', '2000-02-29', 'art'],
      ['sameDay', '2000-02-29', 'focal'],
      ['earlier', '1999-01-01', 'focal'],
      ['nextDay', '2000-03-01', 'art'],
      ['lastDay', '2005-02-28', 'focal'],
      ['late', '2005-03-01', 'focal art'],
    ]),
  );
  expect(columnOf(panel, 'cd5').focal).toBe(1 / 2);
  expect(noticeOf(panel, 'citations-not-later')).toEqual({ count: 2, citations: 4 });
});

test('a number is one patent under any spelling or kind, and cites another once and itself never', async () => {
  const panel = await cdOf([
    { id: 'EP1000001', kind: 'B1', year: 2003, references: ['US 5,000,001'] },
    { id: 'EP1000001', kind: 'A1', year: 2000, references: ['EP 1000001 A1'] },
    { id: 'US7000001', year: 2001, references: ['EP-1000001-A1', 'EP1000001B1', '05000001'] },
    { id: '7,000,002', year: 2006, references: ['EP1000001', 'US7000001B2'] },
  ]);
  expect(panel.array('cd5')).toEqual([-1, -1, -1, null]);
  expect(panel.array('referenceCount')).toEqual([1, 1, 2, 2]);
  expect(panel.array('referencesInFiles')).toEqual([0, 0, 1, 2]);
  expect(panel.array('citedInFiles')).toEqual([2, 2, 1, 0]);
});

test('neither a thin last year, a stray year nor a later domain makes a window whole', async () => {
  const yearly = (year, count) =>
    Array.from({ length: count }, (_, at) => ({ id: `p${year}x${at}`, year, domain: 'a', references: ['art'] }));
  const full = [2000, 2001, 2002, 2003, 2004, 2005].flatMap((year) => yearly(year, 10));
  const lastWhole = async (...more) =>
    Math.max(
      ...(await cdOf([...full, ...more])).objects().flatMap(({ year, cd5FullWindow }) => (cd5FullWindow ? year : [])),
    );
  expect(await lastWhole(...yearly(2006, 10))).toBe(2001);
  expect(await lastWhole(...yearly(2006, 3))).toBe(2000);
  expect(await lastWhole(...yearly(2025, 1))).toBe(2000);
  expect(await lastWhole({ id: 'other', year: 2010, domain: 'b' })).toBe(2000);
});
