import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  ablate,
  diagnosePaperScorer,
  evaluateRanking,
  fitTopics,
  fitTrends,
  rankPatents,
  readPatents,
  samplePath,
  writeTable,
} from '../../dist/index.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';
import { byMetric, quiet } from './support.ts';

const quick = { ...quiet, resamples: 50 };
let patents;
let model;

beforeAll(async () => {
  const sample = (await readPatents(samplePath, quiet)).objects();
  patents = sample.filter(({ domain, year }) => domain === 'imaging' && year >= 1998 && year <= 2012);
  model = await fitTopics(patents, quiet);
});

const cellsOf = (evaluation, metric = 'spearman') => evaluation.objects().filter((row) => row.metric === metric);

test('every method stands beside the baselines, with the result that its own ranking gets', async () => {
  const evaluation = await ablate(patents, quick);
  const methods = cellsOf(evaluation).map(({ method }) => method);
  expect(methods).toEqual(
    expect.arrayContaining('default BR MR MRTF MGTF COA1 COA2 KeyPlayer Kelly Arts chance age length'.split(' ')),
  );
  for (const method of ['COA1', 'MGTF']) {
    const alone = await evaluateRanking(await rankPatents(patents, { ...quiet, method }), quick);
    const results = (table) =>
      Object.values(byMetric(table, method)).map(({ value, low, judged }) => [value, low, judged]);
    expect(results(evaluation)).toEqual(results(alone));
  }
});

test('a grid has every combination, under the names of the paper where it has them', async () => {
  const grid = { trends: ['binning', 'mmpp'], filters: [false, true], windows: ['rectangular', 'gaussian'] };
  const cells = cellsOf(await ablate(patents, { ...quick, ...grid, model, sigmas: [1, 10] }));
  expect(cells).toHaveLength(16 + 3);
  expect([...new Set(cells.map(({ method }) => method))].join(' ')).toBe(
    'BR BRTF BG BGTF MR MRTF MG MGTF chance age length',
  );

  const cell = { trend: 'binning', filter: false, window: 'gaussian', sigma: 1 };
  const ranked = await rankPatents(patents, { ...quiet, method: 'MGTF', model, ...cell });
  const { value } = byMetric(await evaluateRanking(ranked, quick), 'MGTF').spearman;
  expect(cells).toContainEqual(expect.objectContaining({ method: 'BG', ...cell, value }));
});

test('each number of topics and seed is fitted once, however many cells use it', async () => {
  const countFits = async (options) => {
    let fits = 0;
    const onProgress = ({ step, finished }) => (fits += +(finished && step.startsWith('Fitting')));
    return { cells: cellsOf(await ablate(patents, { ...quick, sweeps: 5, onProgress, ...options })), fits };
  };
  const one = await countFits({ methods: ['MGTF'] });
  const { cells, fits } = await countFits({ sigmas: [1, 5], topics: [4, 5], seeds: [1, 2] });
  expect(one.fits).toBeGreaterThan(0);
  expect(fits).toBe(4 * one.fits);
  const ofBR = cells.filter(({ method, sigma, seed }) => method === 'BR' && sigma === 5 && seed);
  expect(ofBR.map(({ topics, seed }) => [topics, seed])).toEqual([
    [4, 1],
    [4, 2],
    [5, 1],
    [5, 2],
  ]);
  expect(new Set(ofBR.map(({ value }) => value)).size).toBe(4);
  expect((await countFits({ model, sigmas: [1, 5] })).fits).toBe(0);
});

test("a scorer of one's own joins the table, by its own name or a given one", async () => {
  const oracle = (table) => table.array('citations');
  const listed = await ablate(patents, {
    ...quick,
    methods: ['COA2', oracle, (table) => oracle(table).map((count) => -count)],
  });
  expect(byMetric(listed, 'oracle').spearman).toMatchObject({ value: 1, verdict: 'better' });
  expect(byMetric(listed, 'own 1').spearman).toMatchObject({ value: -1, against: 'oracle', versusChance: 'worse' });
  const named = await ablate(patents, { ...quick, methods: { mine: oracle, rival: 'coa2' }, against: 'rival' });
  expect(byMetric(named, 'age').spearman.against).toBe('rival');
});

test.each([
  [{ sigmas: [] }, /list of sigmas is empty/],
  [{ sigmas: [5, 0] }, /Sigma must be a number above 0/],
  [{ methods: ['MGFT'] }, /Unknown method "MGFT"/],
  [{ methods: [] }, /grid has 0 cells/],
  [{ methods: { length: 'COA2' } }, /Two methods are called "length"/],
  [{ filters: ['no'] }, /true or false/],
  [{ topics: [4, 1.5] }, /number of topics/],
  [{ seeds: [1, -1] }, /seed/],
  [{ model: {} }, /Expected a model/],
  [{ sigma: 2, sigmas: [3] }, /either `sigma` or `sigmas`/],
  [{ sigmaas: [3] }, /no option "sigmaas".*sigmas/],
])('%j is refused before any patent is read', async (options, message) => {
  const unread = { name: 'unread', batches: () => expect('reading').toBe('not started') };
  await expect(ablate(unread, options)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});

test('a model has its own topics and seed', async () => {
  await expect(ablate(patents, { model, seeds: [1, 2] })).rejects.toThrow(/own topics and seed/);
});

test("with a model's own words, each cell is what its ranking gets", async () => {
  const stopWords = model
    .summary()
    .array('words')
    .flatMap((words) => words.slice(0, 2));
  const own = await fitTopics(patents, { ...quiet, stopWords, lemmas: false });
  const methods = ['MGTF', 'COA1', 'default'];
  const evaluation = await ablate(patents, { ...quick, model: own, methods });
  for (const method of methods) {
    const alone = await evaluateRanking(await rankPatents(patents, { ...quiet, model: own, method }), quick);
    for (const row of [method, 'length']) {
      expect(byMetric(evaluation, row).spearman.value).toBe(byMetric(alone, row).spearman.value);
    }
  }
  const usual = await ablate(patents, { ...quick, methods: ['COA1'] });
  expect(byMetric(usual, 'COA1').spearman.value).not.toBe(byMetric(evaluation, 'COA1').spearman.value);
});

test.each([
  { methods: { mine: 'Kelly', theirs: 'BR' }, yearsAhead: 3, sigmas: [2, 4], lemmas: false, against: 'theirs' },
  { trends: ['binning'], windows: ['rectangular', 'gaussian'], topics: { imaging: 5 }, seeds: [2], sweeps: 5 },
  { preset: 'paper', minPatents: 50, methods: ['BR'], sweeps: 4 },
])('the settings of an ablation give it again: %j', async (options) => {
  const first = await ablate(patents, { ...quick, ...options });
  const second = await ablate(patents, { ...quiet, ...first.about.settings });
  expect(second.objects()).toEqual(first.objects());
  expect(second.about.settings).toEqual(first.about.settings);
});

test('the settings of a diagnosis give it again', async () => {
  for (const [options, beside] of [
    [{ topics: 3, filter: true, sigma: 2, sweeps: 5 }, {}],
    [{ model }, { model }],
  ]) {
    const first = await diagnosePaperScorer(patents, { ...quiet, methods: ['BR'], ...options });
    const second = await diagnosePaperScorer(patents, { ...quiet, ...first.about.settings, ...beside });
    expect([second.objects(), second.about]).toEqual([first.objects(), first.about]);
  }
});

test('the diagnosis agrees with the ranking and the trends that it describes', async () => {
  const [found] = (await diagnosePaperScorer(patents, { ...quiet, model, methods: ['MR'] })).objects();
  const agreement = (rows, column) => {
    const shares = rows.map((row) => {
      const others = rows.filter((other) => other !== row && other.year === row.year);
      return others.filter((other) => other[column] === row[column]).length / others.length;
    });
    return expect.closeTo(shares.reduce((sum, share) => sum + share) / shares.length, 10);
  };
  const ranked = (await rankPatents(patents, { ...quiet, model, method: 'MR' })).objects();
  expect(found).toMatchObject({
    topics: 4,
    topicsKept: 4,
    tiedPairs: agreement(
      ranked.filter(({ score }) => score !== null),
      'score',
    ),
    sameLevel: agreement((await fitTrends(model, quiet)).objects(), 'level'),
  });
});

test('the diagnosis sees that all topics follow a corpus that only grows', async () => {
  const growing = [1, 2, 3, 4, 5, 6].flatMap((step) =>
    patents
      .slice(0, 40)
      .flatMap(({ id, abstract }) =>
        Array.from({ length: step }, (_, copy) => ({ id: `${id}-${step}-${copy}`, abstract, year: 2000 + step })),
      ),
  );
  const [found] = (await diagnosePaperScorer(growing, { ...quiet, methods: ['BR'], sweeps: 5 })).objects();
  const one = expect.closeTo(1, 10);
  expect(found).toMatchObject({ trendCorrelation: one, volumeCorrelation: one, sameLevel: 1, distinctTrends: 1 });
  expect(found.topicCountCorrelation).toEqual(one);
});

describe('nuggets evaluate', () => {
  const file = join(scratchFolder(), 'patents.csv');
  beforeAll(() => writeTable(patents, file));

  test('gives the rows that ablate gives', async () => {
    const { stdout } = nuggets(['evaluate', file, '--method', 'mgtf,COA1', '--sigma', '1,5', '--format', 'jsonl']);
    const expected = await ablate(patents, { ...quiet, methods: ['MGTF', 'COA1'], sigmas: [1, 5] });
    expect(stdout.trim().split('\n').map(JSON.parse)).toEqual(expected.objects());
  });

  test('sets the methods side by side and says who leads', () => {
    const { stdout, stderr } = nuggets(['evaluate', file, '--methods', 'COA2', '--table', 'summary']);
    expect(stdout).toMatch(/^method,spearman,precision,map,.*\nCOA2,−?0\.\d{3} ± 0\.\d{3},/);
    expect(stderr).toMatch(/Spearman: \w+ is first, ahead of \w+ by/);
  });

  test('says what is missing when there is nothing to judge by', () => {
    const { status, stdout, stderr } = nuggets([
      'evaluate',
      file,
      '--column',
      'citations=',
      '--column',
      'maintenance=',
    ]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/Cannot evaluate on patents.csv: no patent has citations/);
  });
});
