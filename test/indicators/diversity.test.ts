import { expect, test } from '@jest/globals';
import { columnOf, graphOf, noticeOf, panelOf, randomGraph } from './support.ts';

const only = ['originality', 'generality'];
const patents = graphOf([
  ['a', 2000, undefined, 'H01M10/052 Y02E60/10'],
  ['b', 2000, undefined, 'H01M4/13'],
  ['c', 2000, undefined, 'H02J7/00 B60L53/00 H02J7/02'],
  ['bare', 2000],
  ['d', 2001, 'a b c bare outside', 'G06F17/30'],
  ['e', 2002, 'a bare', 'H01M10/44'],
]);

test('they are 1 − Σ s², with one vote for each patent that has a class', async () => {
  const panel = await panelOf(patents, { only });
  // d cites H01M twice, and H02J and B60L by halves.
  const d = expect.closeTo(1 - (2 / 3) ** 2 - 2 * (1 / 6) ** 2, 9);
  expect(columnOf(panel, 'originality')).toEqual({ a: null, b: null, c: null, bare: null, d, e: 0 });
  expect(columnOf(panel, 'generality')).toEqual({ a: 0.5, b: 0, c: 0, bare: 0.5, d: null, e: null });
});

test.each([
  [{ classLevel: 'section' }, [5 / 6, 1 / 6]],
  [{ classLevel: 'class' }, [2 / 3, 1 / 6, 1 / 6]],
  [{ classLevel: 'group' }, [1 / 3, 1 / 3, 1 / 6, 1 / 6]],
  [{ classLevel: 'subgroup' }, [1 / 3, 1 / 3, 1 / 9, 1 / 9, 1 / 9]],
  [{ firstClass: true }, [2 / 3, 1 / 3]],
])('%j gives the shares %j', async (options, shares) => {
  const { d } = columnOf(await panelOf(patents, { only, ...options }), 'originality');
  expect(d).toBeCloseTo(1 - shares.reduce((sum, share) => sum + share ** 2, 0), 9);
});

test('one scheme of classes counts, and a level that it lacks is refused', async () => {
  const us = graphOf([
    ['a', 2000, undefined, '705/14 G06Q30/02'],
    ['b', 2000, undefined, '705/26'],
    ['c', 2000, undefined, 'batteries'],
    ['d', 2001, 'a b c'],
  ]);
  const panel = await panelOf(us, { only });
  expect(columnOf(panel, 'originality').d).toBe(0);
  expect(noticeOf(panel, 'classes-of-other-schemes')).toEqual({ count: 1, scheme: 'US classes' });
  expect(columnOf(await panelOf(us, { only, classLevel: 'subclass' }), 'originality').d).toBe(0.5);
  await expect(panelOf(us, { only, classLevel: 'group' })).rejects.toThrow(/US classes.*class or subclass/);
});

test("labels of the user's own count whole", async () => {
  const own = graphOf([
    ['a', 2000, undefined, 'cells'],
    ['b', 2000, undefined, 'cellars'],
    ['c', 2001, 'a b'],
  ]);
  expect(columnOf(await panelOf(own, { only }), 'originality').c).toBe(0.5);
});

test('they equal a brute force', async () => {
  const graph = randomGraph(4, 200);
  function diversityOf(linked) {
    const lists = linked
      .map(({ classes }) => [...new Set(classes.map((symbol) => symbol.slice(0, 4)))])
      .filter(({ length }) => length);
    if (lists.length === 0) return null;
    const shares = {};
    for (const list of lists)
      for (const name of list) shares[name] = (shares[name] ?? 0) + 1 / list.length / lists.length;
    return expect.closeTo(1 - Object.values<number>(shares).reduce((sum, share) => sum + share ** 2, 0), 8);
  }
  const cites = (citing, cited) => citing !== cited && citing.references.includes(cited.id);
  const panel = await panelOf(graph, { only });
  expect(panel.array('originality')).toEqual(
    graph.map((own) => diversityOf(graph.filter((other) => cites(own, other)))),
  );
  expect(panel.array('generality')).toEqual(
    graph.map((own) => diversityOf(graph.filter((other) => cites(other, own)))),
  );
});
