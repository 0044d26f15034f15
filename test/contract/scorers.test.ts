// What every entry of the table of scorers must do.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { ablate, evaluateRanking, rankPatents } from '../../dist/index.js';
import { scorers } from '../../dist/ranking/scorers.js';
import { tableOfCommand } from './command.ts';
import { byId, dirty, partlyDescribed, patents, quiet, shuffled } from './synthetic.ts';

const methods = Object.keys(scorers);
const scoresOf = (table) => byId(table, ['score', 'percentile']);
const values = (evaluation, method) =>
  evaluation.objects().flatMap((row) => (row.method === method ? [[row.metric, row.value, row.judged]] : []));

let ablation;
beforeAll(async () => void (ablation = await ablate(patents, { ...quiet, methods, resamples: 0 })));

describe.each(methods)('%s', (method) => {
  const rank = (data, options) => rankPatents(data, { ...quiet, method, threads: 2, ...options });
  let ranked;
  beforeAll(async () => void (ranked = await rank(patents)));

  test('keeps every patent, and tells them apart', () => {
    expect(ranked.array('id').toSorted()).toEqual(patents.map(({ id }) => id));
    expect(new Set(ranked.array('score').filter(Number.isFinite)).size).toBeGreaterThan(5);
  });

  test.each([
    ['shuffled rows', shuffled, {}],
    ['another number of threads', patents, { threads: 1 }],
    ['dirty text', dirty, {}],
    ['descriptions for a tenth of the patents', partlyDescribed, {}],
  ])('gives the same scores with %s', async (_, data, options) => {
    expect(scoresOf(await rank(data, options))).toEqual(scoresOf(ranked));
  });

  test('gives no score to a patent without words, and leaves the others theirs', async () => {
    const { empty, ...others } = byId(await rank([{ id: 'empty', year: 2005, abstract: '-' }, ...patents]), ['score']);
    expect(empty).toEqual([[null]]);
    expect(others).toEqual(byId(ranked, ['score']));
  });

  test('refuses a misspelt option with the nearest name', async () => {
    const own = Object.entries(scorers[method].options).flatMap(([name, { isRecord }]) => (isRecord ? [] : name));
    for (const option of ['threads', ...own]) {
      await expect(rank(patents, { [`${option}x`]: 1 })).rejects.toThrow(new RegExp(`"${option}x".*\\b${option}\\b`));
    }
  });

  test('gives the same result from its own settings', async () => {
    const again = await rankPatents(patents, { ...quiet, ...JSON.parse(JSON.stringify(ranked.about.settings)) });
    expect([again.objects(), again.about.settings]).toEqual([ranked.objects(), ranked.about.settings]);
  });

  test('gives the same in the command', () => {
    const rounded = (table) => table.objects().map(({ id, score }) => [id, score?.toPrecision(6)]);
    expect(rounded(tableOfCommand('rank', '--method', method))).toEqual(rounded(ranked));
  });

  test('is judged alike by ablate and by evaluateRanking', async () => {
    const alone = await evaluateRanking(ranked, { ...quiet, resamples: 0 });
    const ablated = await ablate(patents, { ...quiet, methods: [method], resamples: 0 });
    expect(values(alone, method)).toHaveLength(4);
    expect(values(ablated, method)).toEqual(values(alone, method));
  });
});

test('the command judges all the scorers as ablate does', () => {
  const table = tableOfCommand('evaluate', '--methods', methods.join(), '--resamples', '0');
  for (const method of methods) expect(values(table, method)).toEqual(values(ablation, method));
  expect(table.numRows()).toBe(4 * (methods.length + 3));
});
