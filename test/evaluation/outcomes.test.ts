import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ablate, computeIndicators, evaluateRanking, huTable3, plotEvaluation, writeTable } from '../../dist/index.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';
import { byMetric, quiet, withEnds } from './support.ts';

/** `worth` is negative for most, and unknown for the last two. `swapped` has each pair of neighbours the other way. */
const patents = withEnds(
  Array.from({ length: 14 }, (_, at) => ({
    id: `US${7000000 + at}`,
    abstract: ['anode', 'cathode', 'separator'].slice(at % 3).join(' '),
    citations: 14 - at,
    maintenance: at % 2 ? 'paid-12' : 'lapsed-4',
    score: at,
    worth: at < 12 ? at - 9.5 : null,
  })),
).map((patent) => ({ ...patent, year: Math.max(1999, Math.min(patent.year, 2001)) }));
const indicators = patents
  .slice(0, 14)
  .map((_, at) => ({ id: `US ${7000000 + at} B2`, swapped: at ^ 1, late: at > 5 }));
const folder = scratchFolder();
/** 1 − 6 Σd² / (n³ − n), where each of twelve ranks is off by one. */
const SWAPPED = expect.closeTo(1 - (6 * 12) / (12 ** 3 - 12), 10);

test('another outcome gets the correlations alone, on the patents that have it', async () => {
  const evaluation = await evaluateRanking(patents, { ...quiet, indicators, outcome: 'worth', rivals: ['swapped'] });
  expect(byMetric(evaluation)).toEqual({
    spearman: expect.objectContaining({ value: 1, judged: 12, outcome: 'worth' }),
  });
  expect(byMetric(evaluation, 'swapped').spearman.value).toEqual(SWAPPED);
  expect(evaluation.about.notices).toContainEqual(expect.stringMatching(/"worth" is missing for 2 patents/));
  expect(plotEvaluation(evaluation).caption).toMatch(/by worth/);
  expect(() => huTable3(evaluation)).toThrow(/not by "worth"/);
});

test('true counts as 1, and a rival is judged by citations and fees like any score', async () => {
  const evaluation = await evaluateRanking(patents, { ...quiet, indicators, rivals: ['late'] });
  const asScores = patents.map((patent) => ({ ...patent, score: +(patent.score > 5) }));
  const values = (metrics) => Object.values(metrics).map(({ metric, value }) => [metric, value]);
  expect(values(byMetric(evaluation, 'late'))).toEqual(values(byMetric(await evaluateRanking(asScores, quiet))));
});

test("ablate and the command take the patents' own columns, and a table of others", async () => {
  const options = { ...quiet, methods: ['COA2'], outcome: 'worth', rivals: ['swapped'], indicators };
  const evaluation = await ablate(patents, options);
  expect(byMetric(evaluation, 'swapped').spearman.value).toEqual(SWAPPED);
  expect((await ablate(patents, { ...quiet, ...evaluation.about.settings, indicators })).objects()).toEqual(
    evaluation.objects(),
  );

  const [own, others] = ['patents.csv', 'others.csv'].map((name) => join(folder, name));
  await Promise.all([writeTable(patents, own), writeTable(indicators, others)]);
  const flags = '--methods COA2 --outcome worth --rivals swapped --format jsonl --indicators'.split(' ');
  const { stdout } = nuggets(['evaluate', own, ...flags, others]);
  expect(stdout.trim().split('\n').map(JSON.parse)).toEqual(evaluation.objects());
});

test('ablate computes an indicator that is named, as computeIndicators does', async () => {
  const options = { ...quiet, methods: ['COA2'], outcome: 'worth', rivals: ['citationPercentile'] };
  const evaluation = await ablate(patents, options);
  const indicators = await computeIndicators(patents, { ...quiet, only: options.rivals });
  expect(byMetric(evaluation, 'citationPercentile').spearman.value).toBe(-1);
  expect(evaluation.objects()).toEqual((await ablate(patents, { ...options, indicators })).objects());
  await expect(ablate(patents, { ...options, outcome: 'originalty' })).rejects.toThrow(/"originalty".*originality/);
});

test.each([
  [{ outcome: 'wurth' }, /no column "wurth".*worth/],
  [{ outcome: 'abstract' }, /"abstract" column must hold numbers/],
  [{ outcome: 'score' }, /cannot be judged by itself/],
  [{ outcome: 'worth', rivals: ['worth'] }, /cannot be judged by itself/],
  [{ rivals: ['citations'] }, /cannot be judged by itself/],
  [{ outcome: 'worth', kept: 'paid-8' }, /fees are not judged by/],
  [{ outcome: 'year' }, /values of "year" are known and differ/],
  [{ indicators }, /Name the columns/],
  [{ indicators: [...indicators, { ...indicators[0], late: true }], rivals: ['late'] }, /several values for US7000000/],
])('%j is refused', async (options, message) => {
  await expect(evaluateRanking(patents, { ...quiet, ...options })).rejects.toThrow(message);
});
