import { expect, test } from '@jest/globals';
import { judgeTexts } from '../../dist/ranking/default/score.js';
import { startRun } from '../../dist/run/run.js';
import { graphOf } from '../../dist/similarity/graph.js';
import { encodePatents } from '../../dist/words/encode-patents.js';
import { quiet, syntheticPatents } from '../ranking/support.ts';

const run = startRun(quiet);
const domainOf = async (patents) => (await encodePatents(patents, run)).domain('all');

function cosine({ starts, terms, weights }, one, other) {
  const own = new Map(
    [...terms.subarray(starts[one], starts[one + 1])].map((term, at) => [term, weights[starts[one] + at]]),
  );
  let sum = 0;
  for (let at = starts[other]; at < starts[other + 1]; at++) sum += weights[at] * (own.get(terms[at]) ?? 0);
  return sum;
}

test.each([
  ['all', () => true],
  ['some', (at) => at % 3 > 0],
  ['none', () => false],
])('each node has its closest others when %s of the patents have years', async (_, isDated) => {
  const patents = syntheticPatents(80).map((patent, at) => (isDated(at) ? patent : { ...patent, year: null }));
  const domain = await domainOf([...patents, { ...patents[1], id: 'copy', year: null }, { id: 'empty', title: 'the' }]);
  const { members, nodeOf, vectors, degree, neighbours, cosines } = await graphOf(domain, run);
  const nodeWith = (id) => nodeOf[domain.patents.findIndex((patent) => patent.id === id)];
  expect(members).toHaveLength(80);
  expect(nodeWith('copy')).toBe(nodeWith(patents[1].id));
  expect(nodeWith('empty')).toBe(-1);
  members.forEach((patent, node) => {
    expect(nodeOf[patent]).toBe(node);
    const all = [...members.keys()].map((other) => (other === node ? 0 : cosine(vectors, node, other)));
    const best = all.toSorted((a, b) => b - a);
    for (let place = 0; place < degree; place++) {
      expect(cosines[degree * node + place]).toBeCloseTo(best[place], 5);
      expect(all[neighbours[degree * node + place]] ?? 0).toBeCloseTo(best[place], 5);
    }
  });
});

test.each([
  [[{ id: 'a', title: 'the' }], 0],
  [[{ id: 'a', title: 'graphene anode' }], 1],
])('a tiny domain has a graph without edges', async (patents, nodes) => {
  const { members, neighbours } = await graphOf(await domainOf(patents), run);
  expect(members).toHaveLength(nodes);
  expect([...neighbours]).toEqual(Array(15 * nodes).fill(-1));
});

test('the graph and the text score share one search', async () => {
  const domain = await domainOf(syntheticPatents(80));
  const steps = [];
  const watched = startRun({ ...quiet, onProgress: ({ step, finished }) => finished && steps.push(step) });
  await judgeTexts(domain, watched);
  await graphOf(domain, watched);
  expect(steps).toEqual(['Finding neighbours']);
});
