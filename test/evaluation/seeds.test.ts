import { beforeAll, describe, expect, test } from '@jest/globals';
import { createRandom } from '../../dist/compute/random.js';
import { lineUp } from '../../dist/evaluation/cells.js';
import { toEvaluation } from '../../dist/evaluation/evaluation-table.js';
import { judgeDomain } from '../../dist/evaluation/judge.js';
import { marginOfMean } from '../../dist/evaluation/resample.js';
import { ablate, describeLeaders, huTable3, plotAblation, plotRoc, rankPatents } from '../../dist/index.js';
import { readPatents, samplePath, summarizeEvaluation } from '../../dist/index.js';
import { startRun } from '../../dist/run/run.js';
import { normal, quiet, withEnds } from './support.ts';

const average = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("the margin of a mean is SciPy's", () => {
  // scipy.stats.t.ppf(0.975, n - 1) * scipy.stats.sem(values)
  expect(marginOfMean([1, 2])).toBeCloseTo(6.3531, 3);
  expect(marginOfMean([1, 2, 4])).toBeCloseTo(3.7946, 3);
  expect(marginOfMean([1, 2, 4, 8, 9])).toBeCloseTo(4.4249, 2);
});

describe.each([
  [2, 0.6],
  [3, 0.6],
  [5, 0.6],
  [5, 0],
])('with %i seeds whose quality has a spread of %f', (count, spread) => {
  /** A method that sees the merit of 200 synthetic patents more or less well, by its seed, and a steady rival. */
  async function simulate(random, set) {
    const seeds = Array.from({ length: count }, (_, seed) => seed);
    const patents = withEnds(Array.from({ length: 200 }, () => ({ merit: normal(random), maintenance: null })));
    for (const patent of patents) patent.citations = Math.floor(Math.exp(2 + patent.merit + normal(random)));
    const see = (quality) => Float64Array.from(patents, ({ merit }) => quality * merit + normal(random));
    const scores = [...seeds.map(() => see(0.5 + spread * normal(random))), see(0.5)];
    const run = { ...startRun({ ...quiet, threads: 1, seed: set }), kept: 'paid-12', resamples: 50 };
    const cells = [...seeds.map((seed) => ({ method: 'seeded', seed })), { method: 'steady' }];
    const lineup = lineUp(cells, { against: 'steady' }, false);
    const verdict = await judgeDomain({ domain: 'all', patents, lengths: null, scores }, lineup.labels, run);
    const rows = toEvaluation([verdict], lineup, run, run).objects();
    return { first: rows[0], pooled: rows[count] };
  }

  test("the mean's interval holds the truth, where one seed's does only if seeds are alike", async () => {
    const random = createRandom(count);
    const sets = [];
    for (let set = 0; set < 200; set++) sets.push(await simulate(random, set));
    const coverage = (which, value, low, high) => {
      const truth = average(sets.map(({ pooled }) => pooled[value]));
      return average(sets.map(({ [which]: row }) => +(row[low] <= truth && truth <= row[high])));
    };
    expect(coverage('pooled', 'value', 'low', 'high')).toBeGreaterThanOrEqual(0.9);
    expect(coverage('pooled', 'difference', 'differenceLow', 'differenceHigh')).toBeGreaterThanOrEqual(0.9);
    expect(coverage('first', 'value', 'low', 'high') > 0.8).toBe(spread === 0);
    if (count > 2) expect(coverage('pooled', 'value', 'low', 'high')).toBeLessThan(1);
  });
});

describe('on the sample', () => {
  const [seeds, fit] = [[1, 2, 3], { ...quiet, sweeps: 5 }];
  let patents;
  let evaluation;
  beforeAll(async () => {
    patents = (await readPatents(samplePath, quiet)).objects().filter(({ domain }) => domain === 'imaging');
    const grid = { methods: ['BR', 'MGTF', 'COA1'], sigmas: [2, 8, 20], seeds };
    evaluation = await ablate(patents, { ...fit, ...grid, resamples: 50 });
  });
  const spearman = (sigma) =>
    evaluation.objects().filter((row) => row.metric === 'spearman' && row.method === 'MGTF' && row.sigma === sigma);

  test('each seed has its row, and the last is their mean', () => {
    const rows = spearman(8);
    expect(rows.map(({ seed, seeds }) => `${seed} ${seeds}`)).toEqual(['1 null', '2 null', '3 null', 'null 3']);
    expect(rows[3].value).toBeCloseTo(average(rows.slice(0, 3).map(({ value }) => value)), 10);
    expect(rows[3].against).not.toMatch(/seed/);
  });

  test('summaries and figures have one line for each method', () => {
    expect(summarizeEvaluation(evaluation).numRows()).toBe(2 * 3 + 1 + 3);
    expect(describeLeaders(evaluation).join()).not.toMatch(/seed =/);
    const { data, caption } = plotAblation(evaluation, { metrics: ['spearman'] });
    expect(data.map(({ name }) => name)).toEqual(['BR', 'MGTF', 'Chance']);
    expect(data[1].y).toEqual([2, 8, 20].map((sigma) => spearman(sigma)[3].value));
    expect(caption).toMatch(/mean of 3 seeds/);
    expect(plotRoc(evaluation, { methods: ['MGTF'] }).data).toHaveLength(3 + 1);
  });

  test('Table 3 has the mean at the σ nearest the published one, and says so', () => {
    const measured = ({ table }) => table.objects().find((row) => row.source === 'measured' && row.metric === 'Spearman').MGTF;
    const table3 = huTable3(evaluation);
    expect(measured(table3)).toBe(spearman(8)[3].value);
    expect(table3.caption).toMatch(/MGTF with σ = 8;.*mean of 3 seeds.*no result for KeyPlayer, COA2\./);
    const ofOneSeed = huTable3(evaluation.objects().filter(({ seed }) => seed === 2));
    expect([measured(ofOneSeed), ofOneSeed.caption]).toEqual([spearman(8)[1].value, expect.stringMatching(/seed = 2/)]);
  });

  test("a ranking is the mean of its seeds' scores, and its settings give it again", async () => {
    const options = { ...fit, method: 'BR' };
    const singles = await Promise.all(seeds.map((seed) => rankPatents(patents, { ...options, seed })));
    const pooled = await rankPatents(patents, { ...options, seeds });
    const [best] = pooled.objects();
    const scores = singles.map((ranked) => ranked.objects().find(({ id }) => id === best.id).score);
    expect(best.score).toBeCloseTo(average(scores), 10);
    expect(best.seedSpread).toBeCloseTo(Math.sqrt(1.5 * average(scores.map((score) => (score - best.score) ** 2))), 10);
    expect(pooled.objects().at(-1)).toMatchObject({ score: null, reason: expect.stringMatching(/year/) });
    expect((await rankPatents(patents, { ...quiet, ...pooled.about.settings })).objects()).toEqual(pooled.objects());
  });

  test('a method without topics says that it ignores seeds', async () => {
    const { about } = await rankPatents(patents, { ...quiet, method: 'COA2', seeds });
    expect(about.notices).toContainEqual(expect.stringMatching(/COA2 method ignores `seeds`/));
  });
});
