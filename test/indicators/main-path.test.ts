import { expect, test } from '@jest/globals';
import { plotMainPath } from '../../dist/index.js';
import { columnOf, graphOf, noticeOf, panelOf, randomGraph } from './support.ts';

const only = 'mainPath';
const pathOf = (panel, domain = null) =>
  panel
    .objects()
    .filter((row) => row.mainPath === 1 && row.domain === domain)
    .sort((a, b) => a.mainPathStep - b.mainPathStep)
    .map(({ id }) => id);

// Its five paths: a c d f, a c e, b c d f, b c e, and a f.
const worked = graphOf([
  ['a', 2000, 'outside'],
  ['b', 2000],
  ['c', 2001, 'a b'],
  ['d', 2002, 'c'],
  ['e', 2002, 'c'],
  ['f', 2003, 'd a'],
  ['alone', 2003, 'outside'],
]);

test('it is the path with the largest sum of search path counts, and a tie is told', async () => {
  const panel = await panelOf(worked, { only });
  expect(pathOf(panel)).toEqual(['a', 'c', 'd', 'f']);
  expect(panel.array('mainPath')).toEqual([1, 0, 1, 1, 0, 1, 0]);
  expect(panel.array('mainPathWeight')).toEqual([0.6, 0.4, 0.8, 0.4, 0.4, 0.6, 0]);
  expect(noticeOf(panel, 'main-path-ties')).toEqual({ count: 1 });
});

test.each([5, 6, 7])('it equals a listing of all paths of graph %i', async (seed) => {
  const patents = randomGraph(seed, 40);
  const cited = Object.fromEntries(
    patents.map(({ id, references }) => [
      id,
      [...new Set(references)].filter((other) => other !== id && other[0] === 'p'),
    ]),
  );
  const pathsTo = (id) => (cited[id].length ? cited[id].flatMap(pathsTo).map((path) => [...path, id]) : [[id]]);
  const isEnd = (id) => cited[id].length > 0 && !Object.values(cited).flat().includes(id);
  const paths = Object.keys(cited).filter(isEnd).flatMap(pathsTo);
  const linksOf = (path) => path.slice(1).map((id, at) => `${path[at]} ${id}`);
  const uses = {};
  for (const link of paths.flatMap(linksOf)) uses[link] = (uses[link] ?? 0) + 1;
  const sumOf = (path) => linksOf(path).reduce((sum, link) => sum + uses[link], 0);

  const panel = await panelOf(patents, { only });
  expect(paths).toContainEqual(pathOf(panel));
  expect(sumOf(pathOf(panel))).toBe(Math.max(...paths.map(sumOf)));
  expect(panel.array('mainPathWeight')).toEqual(
    patents.map(({ id }) => expect.closeTo(paths.filter((path) => path.includes(id)).length / paths.length, 9)),
  );
});

test('only the citations of a cycle that do not come later are left out', async () => {
  const panel = await panelOf(
    graphOf([
      ['a', 2000, 'c'],
      ['b', 2001, 'a'],
      ['c', 2002, 'b'],
      ['early', 1999, 'c'],
      ['twin', 2005, 'other'],
      ['other', 2005, 'twin'],
    ]),
    { only },
  );
  expect(pathOf(panel)).toEqual(['a', 'b', 'c', 'early']);
  expect(noticeOf(panel, 'citation-cycles')).toEqual({ count: 3 });
});

test('more paths than a double can count keep their shares', async () => {
  // 1,200 diamonds in a row have 3¹²⁰⁰ paths, of which a third take each side and a third the short cut.
  const rows = [['top0', 2000]];
  for (let at = 0; at < 1200; at++) {
    rows.push([`left${at}`, 2000, `top${at}`], [`right${at}`, 2000, `top${at}`]);
    rows.push([`top${at + 1}`, 2000, `top${at} left${at} right${at}`]);
  }
  const panel = await panelOf(graphOf(rows), { only });
  expect(new Set(panel.array('mainPathWeight'))).toEqual(new Set([1, 0.3333333333]));
  expect(pathOf(panel)).toHaveLength(2401);
  expect(plotMainPath(panel).layout.height).toBeLessThan(2000);
});

test('each domain has its own path, and one without a citation has none', async () => {
  const panel = await panelOf(
    [
      ...worked.map((patent) => ({ ...patent, domain: 'first' })),
      { id: 'x', year: 2004, domain: 'second', references: ['f'] },
      { id: 'y', year: 2005, domain: 'second', references: ['x'], title: '<b>Lens</b>' },
      { id: 'z', year: 2006, domain: 'third', references: ['y'] },
    ],
    { only },
  );
  expect([pathOf(panel, 'first'), pathOf(panel, 'second')]).toEqual([
    ['a', 'c', 'd', 'f'],
    ['x', 'y'],
  ]);
  expect(columnOf(panel, 'mainPath').z).toBeNull();

  const { data, layout, caption } = plotMainPath(panel, { domain: 'second' });
  expect(data).toMatchObject([{ x: [2004, 2005], y: [1, 2] }]);
  expect(layout.yaxis.ticktext).toEqual(['x', '&#60;b&#62;Lens&#60;/b&#62; (y)']);
  expect(caption).toContain('Domain: second, one of 2.');
});

test('a panel without references has no path to draw', async () => {
  const panel = await panelOf([{ id: 'a', year: 2000, title: 'Lens' }]);
  expect(() => plotMainPath(panel)).toThrow(/no main path.*"references"/);
});
