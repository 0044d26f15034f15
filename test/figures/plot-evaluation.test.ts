import { beforeAll, expect, test } from '@jest/globals';
import {
  ablate,
  plotAblation,
  plotAblationHeatMap,
  plotEvaluation,
  plotRoc,
  readPatents,
  samplePath,
} from '../../dist/index.js';

const quiet = { onNotice: () => {} };
const HOSTILE = '<img src=x>';
let evaluation;
const rowOf = (metric, method, sigma = null, domain = '(mean)') =>
  evaluation
    .objects()
    .find((row) => row.domain === domain && row.metric === metric && row.method === method && row.sigma === sigma);

beforeAll(async () => {
  const patents = await readPatents(samplePath, { ...quiet, from: 2000, to: 2005 });
  const methods = { BR: 'BR', MGTF: 'MGTF', [HOSTILE]: 'COA2' };
  evaluation = await ablate(patents, { ...quiet, methods, sigmas: [5, 1], sweeps: 3, resamples: 50 });
});

test('the ablation has a panel for each metric, with a line for each configuration and one for chance', () => {
  const { data, layout, caption } = plotAblation(evaluation);
  expect(['', 2, 3, 4].map((axis) => layout[`yaxis${axis}`].title.text)).toEqual([
    'Spearman',
    'Precision',
    'MAP',
    'AUC (paid-12)',
  ]);
  const [, line, chance] = data.filter(({ yaxis }) => yaxis === 'y2');
  const points = [1, 5].map((sigma) => rowOf('precision', 'MGTF', sigma));
  expect(line).toMatchObject({ name: 'MGTF', y: points.map(({ value }) => value) });
  expect(line.error_y.array).toEqual(points.map(({ value, high }) => high - value));
  expect(chance.y[0]).toBe(points[0].chance);
  expect(caption).toMatch(/Mean of the domains.*Data: synthetic-patents/);
});

test('the heat map shows one metric of one domain, with white at chance', () => {
  const [map] = plotAblationHeatMap(evaluation, { metric: 'map', domain: 'imaging' }).data;
  const z = ['BR', 'MGTF'].map((method) => [1, 5].map((sigma) => rowOf('map', method, sigma, 'imaging').value));
  expect(map).toMatchObject({ x: ['1', '5'], y: ['BR', 'MGTF'], z });
  expect((map.zmin + map.zmax) / 2).toBeCloseTo(rowOf('map', 'chance', null, 'imaging').value, 10);
});

test('methods stand in the order of their results, and their names stay text', () => {
  const figure = plotEvaluation(evaluation, { metrics: ['spearman'] });
  const points = figure.data.flatMap(({ x, y }) => x.map((value, at) => ({ value, place: y[at] })));
  const values = points.sort((a, b) => a.place - b.place).map(({ value }) => value);
  expect(values).toHaveLength(7);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(JSON.stringify([figure, plotRoc(evaluation)])).not.toContain(HOSTILE);
});

test('the markers of a ROC curve enclose the AUC that its legend gives', () => {
  const [{ x, y, name }, diagonal] = plotRoc(evaluation, { methods: ['MGTF, σ = 5'], domain: 'imaging' }).data;
  const area = [4, 8, 12, 16, 20].reduce((sum, to) => sum + ((x[to] - x[to - 4]) * (y[to] + y[to - 4])) / 2, 0);
  expect(name).toBe(`MGTF, σ = 5 (${area.toFixed(3)})`);
  expect(diagonal.name).toMatch(/Chance/);
});

test('a figure that cannot be drawn says what it needs', () => {
  const withoutSigma = evaluation.objects().filter(({ sigma }) => sigma === null);
  expect(() => plotAblation(withoutSigma)).toThrow(/No method here has a σ/);
  expect(() => plotRoc(withoutSigma)).toThrow(/no ROC curves/);
  expect(() => plotRoc(evaluation, { methods: ['Kelly'] })).toThrow(/Choose from: BR, MGTF/);
  expect(() => plotEvaluation(evaluation, { domain: 'tea' })).toThrow(/Choose a domain from: batteries/);
});
