import { join } from 'node:path';
import { expect } from '@jest/globals';
import { scratchFolder, testWith } from '../support/helpers.ts';
import { evaluateWithPeers, hasPeers } from '../support/optional-peers.ts';

const folder = scratchFolder();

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

testWith('danfojs-node', hasPeers)('frames and series chain, skip missing values, and keep their index', () => {
  const got = evaluateWithPeers(`
    const frame = nuggets.toDanfo([
      { id: '01', firm: '3M Co', year: 2001, score: 4 },
      { id: '02', firm: null, year: 2001, score: null },
      { id: '03', firm: 'Acme', year: 2002, score: 1 },
      { id: '04', firm: 'Acme', year: 2002, score: 7 },
    ]);
    const csv = async (table) => {
      const path = ${JSON.stringify(join(folder, 'table.csv'))};
      await nuggets.writeTable(table, path);
      return require('node:fs').readFileSync(path, 'utf8').trim().split(/\\r?\\n/);
    };
    const shown = (value) => {
      let text;
      globalThis[Symbol.for('patent-nuggets.screen')] = (view) => (text = view.text ?? [view.table.names, ...view.table.cells].join(' '));
      nuggets.show(value);
      return text;
    };
    const refusal = (run) => { try { run(); } catch ({ message }) { return message; } };
    const sorted = frame.sortValues('score', { ascending: false });
    return {
      plain: await csv(frame.head(1)),
      column: await csv(frame.firm),
      counts: await csv(frame.firm.valueCounts()),
      described: await csv(frame.describe().head(3)),
      means: await csv(frame.groupby(['year']).col(['score']).mean()),
      byYear: await csv(frame.head(1).setIndex({ column: 'year', drop: true })),
      latex: nuggets.toLatex(frame.firm.valueCounts()),
      order: [sorted.id.values, frame.score.sortValues().index],
      asked: sorted.query(sorted.firm.str.includes('Acme')).id.values,
      low: frame.loc({ rows: frame.score.lt(2) }).id.values,
      shown: [frame.head(1), frame.score.tail(1), frame.groupby(['year'])].map(shown),
      mask: refusal(() => frame[frame.score.gt(1)]),
      added: ((sorted['next'] = sorted.year.add(1)), await csv(sorted.head(1))),
      refusal: refusal(() => frame.groupby(['yaer'])),
    };`);
  expect(got).toEqual({
    plain: ['id,firm,year,score', '01,3M Co,2001,4'],
    column: ['index,firm', '0,3M Co', '1,', '2,Acme', '3,Acme'],
    counts: ['index,count', 'Acme,2', '3M Co,1'],
    described: ['index,year,score', 'count,4,3', 'mean,2001.5,4', expect.stringMatching(/^std,0\.577\d+,3$/)],
    means: ['year,score_mean', '2001,4', '2002,4'],
    byYear: ['index,id,firm,score', '2001,01,3M Co,4'],
    latex: expect.stringContaining('Acme & 2'),
    order: [
      ['04', '01', '03', '02'],
      [2, 0, 3, 1],
    ],
    asked: ['04', '03'],
    low: ['03'],
    shown: [
      'index,id,firm,year,score 0,01,3M Co,2001,4',
      'index,score 3,7',
      expect.stringContaining('2 groups by year'),
    ],
    mask: expect.stringContaining('.query(mask)'),
    added: ['index,id,firm,year,score,next', '3,04,Acme,2002,7,2003'],
    refusal: expect.stringContaining('no column "yaer"'),
  });
});

testWith('danfojs-node', hasPeers)('groups stay apart, and a column is set in one frame only', () => {
  const got = evaluateWithPeers(`
    const frame = nuggets.toDanfo([
      { firm: 'Rolls-Royce', phrase: 'fan', uses: 1 },
      { firm: 'Rolls', phrase: 'Royce-fan', uses: 2 },
      { firm: 'Rolls', phrase: 'Royce-fan', uses: 4 },
      { firm: 'Rolls', phrase: 'constructor', uses: 8 },
    ]);
    const groups = frame.groupby(['firm', 'phrase']);
    const copy = frame.copy();
    copy['uses'] = copy['uses'].add(1);
    copy['kind'] = 'B2';
    let refusal;
    try { frame.head(2).query(frame.uses.gt(1)); } catch ({ message }) { refusal = message; }
    return {
      sums: groups.col(['uses']).sum().values,
      one: groups.getGroup(['Rolls-Royce', 'fan']).uses.values,
      spread: frame.groupby('phrase').col(['uses']).var().values,
      copy: [copy.uses.values, copy.values[0]],
      source: frame.values[0],
      refusal,
    };`);
  expect(got).toEqual({
    sums: [
      ['Rolls-Royce', 'fan', 1],
      ['Rolls', 'Royce-fan', 6],
      ['Rolls', 'constructor', 8],
    ],
    one: [1],
    spread: [
      ['fan', null],
      ['Royce-fan', 2],
      ['constructor', null],
    ],
    copy: [
      [2, 3, 5, 9],
      ['Rolls-Royce', 'fan', 2, 'B2'],
    ],
    source: ['Rolls-Royce', 'fan', 1],
    refusal: expect.stringContaining('for 4 rows, not 2'),
  });
});
