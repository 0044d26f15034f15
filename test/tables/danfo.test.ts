import { expect } from '@jest/globals';
import { testWith } from '../support/helpers.ts';
import { evaluateWithPeers, hasPeers } from '../support/optional-peers.ts';

testWith('danfojs-node', hasPeers)('a table becomes a DataFrame, which ranks as the table does', () => {
  const { small, mean, empty, direct, throughDanfo } = evaluateWithPeers(`
    const frame = nuggets.toDanfo([{ id: '007', score: 1, terms: ['a', 'b'] }, { id: '008', score: 4 }]);
    const patents = await nuggets.readPatents(nuggets.samplePath, { to: 1995 });
    const rank = async (data) => (await nuggets.rankPatents(data, { method: 'COA1' })).select('id', 'score').objects();
    return {
      small: [frame.columns, ...frame.values],
      mean: frame.column('score').mean(),
      empty: nuggets.toDanfo(patents.select('id').slice(0, 0)).values,
      direct: await rank(patents),
      throughDanfo: await rank(nuggets.toDanfo(patents)),
    };`);
  expect(small).toEqual([
    ['id', 'score', 'terms'],
    ['007', 1, 'a; b'],
    ['008', 4, null],
  ]);
  expect(mean).toBe(2.5);
  expect(empty).toEqual([]);
  expect(direct.length).toBeGreaterThan(100);
  expect(throughDanfo).toEqual(direct);
});
