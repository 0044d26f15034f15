import { expect, test } from '@jest/globals';
import { groupBy } from '../../dist/collections/group-by.js';
import { createRandom } from '../../dist/compute/random.js';
import { evaluateRanking } from '../../dist/evaluation/index.js';
import { byMetric, normal, quiet, withEnds } from './support.ts';

/** Six years of 25 synthetic patents. Scores `a` and `b` see their merit equally well, and `noise` not at all. */
function draw(random, domain = 'all') {
  const rows = Array.from({ length: 150 }, (_, at) => {
    const merit = normal(random);
    const seen = (noise) => merit + noise * normal(random);
    return {
      domain,
      year: 2000 + (at % 6),
      citations: Math.floor(Math.exp(1 + seen(1))),
      maintenance: at < 12 ? 'paid-12' : at < 72 ? 'lapsed-4' : null,
      a: seen(1),
      b: seen(1),
      noise: Math.round(normal(random)),
    };
  });
  return withEnds(rows);
}

test('over many data sets, 95% intervals hold the truth and equal methods are seldom told apart', async () => {
  const random = createRandom(5);
  const rows = Array.from({ length: 200 }, (_, domain) => draw(random, `set ${domain}`)).flat();
  const options = { ...quiet, scores: ['a', 'b', 'noise'], against: 'b', resamples: 200 };
  const all = (await evaluateRanking(rows, options)).objects();
  for (const metric of ['spearman', 'precision', 'map', 'auc', 'auc-exact']) {
    const of = (method) => all.filter((row) => row.metric === metric && row.method === method);
    const share = (method, holds) => of(method).slice(0, 200).filter(holds).length / 200;
    const truth = of('a').at(-1).value;
    for (const covered of [
      share('a', ({ low, high }) => low <= truth && truth <= high),
      share('a', ({ verdict }) => verdict === 'could be noise'),
      share('noise', ({ versusChance }) => versusChance === 'could be noise'),
    ]) {
      expect(covered).toBeGreaterThanOrEqual(0.9);
      expect(covered).toBeLessThan(1);
    }
  }
  const told = all.filter((row) => row.metric === 'spearman' && row.method === 'noise' && row.verdict === 'worse');
  expect(told.length).toBeGreaterThan(180);
});

test.each([
  ['three years of ten patents', 3, 10, (random) => random()],
  ['one year of a hundred', 1, 100, (random) => random()],
  ['two years of 30, with few distinct scores', 2, 30, (random) => +(random() < 0.15)],
])(
  'a random ranking of %s is called worse than chance 1 time in 40, and as seldom better',
  async (_, years, size, score) => {
    const [random, sets] = [createRandom(11), 400];
    const patent = (domain, at) => ({
      ...{ domain, year: 2000 + (at % years), citations: Math.floor(-3 * Math.log(1 - random())) },
      ...{ maintenance: random() < 0.15 ? 'paid-12' : 'lapsed-4', words: 10 + random(), score: score(random) },
    });
    const rows = Array.from({ length: sets }, (_, set) =>
      withEnds(Array.from({ length: years * size }, (_, at) => patent(`set ${set}`, at))),
    ).flat();
    const judged = (await evaluateRanking(rows, { ...quiet, against: 'chance', resamples: 79 }))
      .objects()
      .filter(({ method, domain }) => method === 'score' && domain !== '(mean)');
    for (const [metric, own] of groupBy(judged, (row) => row.metric)) {
      for (const verdict of ['worse', 'better']) {
        // 10 are expected, with a standard deviation of 3. Ties make the test cautious for precision.
        const count = own.filter(({ versusChance }) => versusChance === verdict).length;
        expect(count).toBeLessThan(21);
        if (metric.startsWith('spearman')) expect(count).toBeGreaterThan(1);
      }
    }
    const told = ({ low, high, chance }) =>
      low > chance + 1e-9 ? 'better' : high < chance - 1e-9 ? 'worse' : 'could be noise';
    expect(judged.filter((row) => row.verdict !== row.versusChance || told(row) !== row.versusChance)).toEqual([]);
  },
);

test('pairing tells apart two rankings whose own intervals overlap', async () => {
  const rows = draw(createRandom(1)).map((row) => ({ ...row, better: row.a + 0.2 * Math.log1p(row.citations) }));
  const evaluation = await evaluateRanking(rows, { ...quiet, scores: ['a', 'better'] });
  const [plain, better] = ['a', 'better'].map((method) => byMetric(evaluation, method).spearman);
  expect(better.low).toBeLessThan(plain.value + 0.02);
  expect(better).toMatchObject({ against: 'a', verdict: 'better', versusChance: 'better' });
  expect(plain).toMatchObject({ against: 'better', verdict: 'worse', differenceHigh: -better.differenceLow });
  expect(better.difference).toBeCloseTo(better.value - plain.value, 10);
});

test('a seed fixes the intervals, whatever the threads and the order of the rows', async () => {
  const rows = draw(createRandom(2));
  const run = async (data, options) =>
    (await evaluateRanking(data, { ...quiet, scores: ['noise'], ...options })).objects();
  const first = await run(rows, { threads: 1 });
  const byCitations = rows.toSorted((a, b) => b.citations - a.citations);
  expect(await run(byCitations, { threads: 3 })).toEqual(first);
  const [other] = await run(rows, { seed: 2 });
  expect(other.value).toBe(first[0].value);
  expect(other.low).not.toBe(first[0].low);
  expect(other.low).toBeCloseTo(first[0].low, 1);
});

test('without resamples there are values, but no intervals or verdicts', async () => {
  const { spearman } = byMetric(
    await evaluateRanking(draw(createRandom(3)), { ...quiet, scores: ['a'], resamples: 0 }),
    'a',
  );
  expect(spearman).toMatchObject({ low: null, high: null, verdict: null, versusChance: null });
  expect(spearman.value).toBeGreaterThan(0.3);
});
