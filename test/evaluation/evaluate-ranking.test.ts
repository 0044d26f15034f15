import { expect, test } from '@jest/globals';
import { documentSortOf } from '../../dist/corpus/document-sort.js';
import { evaluateRanking, summarizeEvaluation } from '../../dist/evaluation/index.js';
import { byMetric, judge, quiet, withEnds } from './support.ts';

/** A year whose scores follow the citations exactly, or run against them. */
const year = (size, fields = {}, direction = 1) =>
  Array.from({ length: size }, (_, at) => ({ citations: at, score: direction * at, ...fields }));

test('years count by their patents; small years, years without differences and unknown citations do not', async () => {
  const { spearman, precision } = await judge([
    ...year(30, { year: 2001 }),
    ...year(10, { year: 2002 }, -1),
    ...year(9, { year: 2003 }, -1),
    ...year(20, { year: 2004, citations: 3 }),
    ...year(9, { year: 2001, citations: null }),
  ]);
  expect(spearman).toMatchObject({ value: 0.5, judged: 40, share: 0.5, chance: 0 });
  expect(precision.value).toBe(0.75);
});

test('the first and last year are left out', async () => {
  const rows = [2001, 2002, 2003].flatMap((when) => year(12, { year: when }, when === 2002 ? 1 : -1));
  const evaluation = await evaluateRanking(
    rows.map((row, id) => ({ ...row, id })),
    quiet,
  );
  expect(byMetric(evaluation).spearman).toMatchObject({ value: 1, judged: 12 });
});

test('domains count equally, and one that cannot be judged is named', async () => {
  const sizes = { large: 40, constructor: 10, tiny: 3 };
  const rows = Object.entries(sizes).flatMap(([domain, size]) => withEnds(year(size, { domain }, size - 20)));
  const evaluation = await evaluateRanking(rows, quiet);
  const values = evaluation.objects().filter(({ metric, method }) => metric === 'spearman' && method === 'score');
  expect(values.map(({ domain, value }) => [domain, value])).toEqual([
    ['constructor', -1],
    ['large', 1],
    ['(mean)', 0],
  ]);
  expect(evaluation.about.notices.join()).toMatch(/1 of 3 domains are not judged \(tiny\)/);
  expect(summarizeEvaluation(evaluation, { domain: 'large' }).object(0)).toMatchObject({ spearman: '1.000' });
});

test.each([
  ['US10000906B2', null, 'US grant'],
  ['US10000906', 'B1', 'US grant'],
  ['US4123456A', null, 'US grant'],
  ['USRE41234E', null, 'US grant'],
  ['4123456', null, 'US grant'],
  ['US2010018287A1', null, 'US application'],
  ['US20100018287', null, 'US application'],
  ['own-17', 'a1', 'US application'],
  ['EP2525365A1', null, 'EP A'],
  ['EP2525365', 'B1', 'EP B'],
  ['WO 2016/019144 A2', null, 'WO A'],
])('%s of kind %s is compared with %s', (id, kind, sort) => {
  expect(documentSortOf({ id, kind })).toBe(sort);
});

test.each([
  ['offices', (at) => `EP${2000000 + at}B1`],
  ['applications from grants', (at) => `US2010${1000000 + at}A1`],
])('telling %s apart earns nothing', async (_, idOf) => {
  const grants = year(20).map((row, at) => ({ id: `US${9000000 + at}B2`, citations: 100 + at, score: 1 }));
  const others = year(20).map((row, at) => ({ id: idOf(at), citations: at, score: 0 }));
  expect((await judge([...grants, ...others])).spearman).toMatchObject({ value: 0, judged: 40 });
});

test('age and length have rows, and length is worth nothing once it is controlled', async () => {
  const rows = year(12).map((row, at) => ({
    ...row,
    words: 50 - at,
    date: `2000-${String(12 - at).padStart(2, '0')}-01`,
  }));
  const evaluation = await evaluateRanking(withEnds(rows), quiet);
  const spearman = (method) => byMetric(evaluation, method).spearman.value;
  expect(['chance', 'age', 'length'].map(spearman)).toEqual([0, 1, -1]);
  expect(byMetric(evaluation, 'length')['spearman-length-controlled'].value).toBe(0);
});

test('all methods are judged on the rows that all scored; one that scored none has no result', async () => {
  const rows = year(20).map((row, at) => ({ ...row, patchy: at < 5 ? null : at, silent: null }));
  const evaluation = await evaluateRanking(withEnds(rows), { ...quiet, scores: ['score', 'patchy', 'silent'] });
  expect(byMetric(evaluation).spearman).toMatchObject({ judged: 15, against: 'patchy', verdict: 'could be noise' });
  expect(byMetric(evaluation, 'silent').spearman).toMatchObject({ value: null, verdict: null });
  expect(evaluation.about.notices.join()).toMatch(/patchy gives no score to 5 patents.*silent scores no patent/);
});

test('AUC does not reward age, and names its classes', async () => {
  const fates = (when, counts) =>
    Object.entries(counts).flatMap(([maintenance, count]) =>
      Array(count).fill({ year: when, score: -when, maintenance }),
    );
  const rows = [
    ...fates(2001, { 'paid-12': 30 }),
    ...fates(2002, { 'paid-12': 9, 'lapsed-12': 2, 'lapsed-4': 1, 'lapsed-8': 4 }),
    ...fates(2003, { 'paid-12': 1, 'paid-8': 3, 'lapsed-4': 9, 'paid-4': 4 }),
    ...fates(2004, { 'lapsed-4': 30 }),
  ];
  expect((await judge(rows))['auc-exact']).toMatchObject({ value: 0.5, kept: 'paid-12', core: 10, lapsed: 10 });
  expect((await judge(rows, { kept: 'paid-8' })).auc).toMatchObject({
    value: 0.5,
    kept: 'paid-8',
    core: 15,
    lapsed: 10,
  });
});

test.each([
  [year(20, { citations: null }), {}, /no patent has citations or a maintenance status/],
  [year(5), {}, /no year has 10 scored patents/],
  [year(20, { score: 'high' }), {}, /"score" column must hold numbers, but row-0 has "high"/],
  [year(20, { maintenance: 'gone' }), {}, /row-0 has the maintenance status "gone"/],
  [year(20), { scores: ['mine'] }, /no "mine" column/],
  [year(20), { against: 'MGTF' }, /Cannot compare against "MGTF"/],
  [year(20), { kept: 'paid-4' }, /Choose from: paid-12, paid-8/],
  [year(20), { resamples: 3 }, /number of resamples/],
])('what cannot be judged is refused with the cause (%#)', async (rows, options, message) => {
  await expect(judge(rows, options)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});
