import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { filterTopics, fitMmpp, fitTrends } from '../../dist/index.js';
import { earthquakes } from '../support/earthquakes.ts';

test('the earthquake counts give the reference fit', async () => {
  const [{ rates, history, converged }] = await fitMmpp([earthquakes]);
  [13.134, 19.713, 29.71].forEach((rate, state) => expect(Math.abs(rates[state] - rate)).toBeLessThan(0.01));
  expect(Math.abs(history.at(-1) + 328.527)).toBeLessThan(0.01);
  expect(converged).toBe(true);
});

/** Every path through three states, with its joint probability by equation 2. */
function allPaths(counts, { start, transitions, rates }) {
  const factorial = (count) => (count === 0 ? 1 : count * factorial(count - 1));
  const poisson = (count, rate) => (rate ** count * Math.exp(-rate)) / factorial(count);
  return Array.from({ length: 3 ** counts.length }, (_, code) => {
    const path = counts.map((_, year) => Math.floor(code / 3 ** year) % 3);
    const step = (state, year) => (year === 0 ? start[state] : transitions[path[year - 1]][state]);
    return {
      path,
      probability: path.reduce(
        (product, state, year) => product * step(state, year) * poisson(counts[year], rates[state]),
        1,
      ),
    };
  });
}

test('equation 2: the likelihood and the levels are those of summing over every path', async () => {
  const counts = [2, 0, 9, 14, 31, 25, 3];
  const likelihood = (chain) =>
    Math.log(allPaths(counts, chain).reduce((sum, { probability }) => sum + probability, 0));
  const [fit] = await fitMmpp([counts]);
  const transitions = [0, 1, 2].map((from) => [0, 1, 2].map((to) => (from === to ? 0.8 : 0.1)));
  // The bins are 0–10⅓, 10⅓–20⅔ and 20⅔–31.
  expect(fit.history[0]).toBeCloseTo(
    likelihood({ start: [1 / 3, 1 / 3, 1 / 3], transitions, rates: [3.5, 14, 28] }),
    3,
  );
  expect(fit.history.at(-1)).toBeCloseTo(likelihood(fit), 2);
  const likeliest = allPaths(counts, fit).reduce((best, other) =>
    other.probability > best.probability ? other : best,
  );
  expect(fit.levels).toEqual(likeliest.path.map((state) => state + 1));
});

test('no EM step lowers the likelihood', async () => {
  const series = [30, 3000, 5e6].flatMap((max, seed) =>
    fc.sample(fc.array(fc.integer({ min: 0, max }), { minLength: 20, maxLength: 20 }), { seed, numRuns: 15 }),
  );
  for (const { history } of await fitMmpp(series)) {
    expect(history.length).toBeGreaterThan(1);
    history.slice(1).forEach((next, step) => expect(next).toBeGreaterThan(history[step] - 1e-3 + 2e-6 * history[step]));
  }
});

test.each([
  ['counts in the millions', [1e6, 1e6 + 900, 5e6, 5e6 - 2000, 9e6, 9e6 + 10], [1, 1, 2, 2, 3, 3]],
  ['millions beside zeros', [0, 0, 2e7, 4e7, 0], [1, 1, 2, 3, 1]],
  ['zeros', [0, 0, 0, 0], [1, 1, 1, 1]],
  ['a constant', [7, 7, 7], [1, 1, 1]],
  ['a lone burst', [0, 0, 0, 5000, 0, 0], [1, 1, 1, 3, 1, 1]],
  ['two years', [10, 900], [1, 3]],
  ['one year', [10], [1]],
])('fits %s', async (_, counts, levels) => {
  const [fit] = await fitMmpp([counts]);
  expect(fit.levels).toEqual(levels);
  expect([...fit.rates, ...fit.start, ...fit.transitions.flat(), ...fit.history].every(Number.isFinite)).toBe(true);
});

test('a series has the same fit alone as in a batch', async () => {
  const series = [0, 30, 60].map((from) => earthquakes.slice(from, from + 40));
  const [[alone], batch] = [await fitMmpp([series[1]]), await fitMmpp(series)];
  expect(batch[1].levels).toEqual(alone.levels);
  expect(batch[1].rates).toEqual(alone.rates.map((rate) => expect.closeTo(rate, 3)));
});

test.each([
  [[0, 0, 1], /write fitMmpp\(\[counts\]\)/],
  [undefined, /list of series/],
  [
    [
      [1, 2, 3],
      [1, 2],
    ],
    /series 2 has 2 counts and the first 3/,
  ],
  [[[]], /series 1 is empty/],
  [[[1, NaN, 3]], /not NaN/],
  [[[1, -2, 3]], /not -2/],
  [[[1, '2', 3]], /not "2"/],
  [[[1, 1e40, 3]], /not 1e\+40/],
])('%j is refused', async (series, message) => {
  await expect(fitMmpp(series)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});

test('typed arrays fit as plain ones do, the largest counts fit, and unknown options are refused', async () => {
  expect(await fitMmpp([Uint8Array.of(1, 2, 9, 30)])).toEqual(await fitMmpp([[1, 2, 9, 30]]));
  expect((await fitMmpp([[0, 0, 5e14, 1e15, 1e15]]))[0].levels).toEqual([1, 1, 2, 3, 3]);
  await expect(fitMmpp([[1, 2]], { stats: 5 })).rejects.toThrow(/no option "stats"/);
});

test('with an exposure, levels follow shares, and a year without volume tells nothing', async () => {
  const exposure = [1e3, 4e3, 0, 2e4, 1e4, 5e3, 1e3, 200];
  const counts = [100, 400, 0, 2000, 3000, 1500, 300, 60];
  const [fit] = await fitMmpp([counts], { exposure, states: 2 });
  expect(fit.levels).toEqual([1, 1, 1, 1, 2, 2, 2, 2]);
  expect(fit.rates).toEqual([expect.closeTo(0.1, 5), expect.closeTo(0.3, 5)]);
  await expect(fitMmpp([counts], { exposure: [1, 2] })).rejects.toThrow('a volume for each year');
  await expect(fitMmpp([[1, 2]], { exposure: [1, 0] })).rejects.toThrow('year 2 has a count');
});

test('two states give the reference fit of the earthquakes, four find four levels, and a signal may stand for the options', async () => {
  // Zucchini and MacDonald, Hidden Markov Models for Time Series.
  const [{ rates, history }] = await fitMmpp([earthquakes], { states: 2 });
  expect([...rates, history.at(-1)]).toEqual([15.42, 26.02, -341.88].map((value) => expect.closeTo(value, 1)));
  expect((await fitMmpp([[5, 5, 50, 50, 100, 100, 150, 150]], { states: 4 }))[0].levels).toEqual([
    1, 1, 2, 2, 3, 3, 4, 4,
  ]);
  await expect(fitMmpp([earthquakes], AbortSignal.abort())).rejects.toThrow(/abort/i);
});

test.each(['mmpp', 'binning'])('fitTrends takes states and exposure (%s)', async (method) => {
  const counts = [10, 20, 40, 240, 480, 960].flatMap((count, year) => [
    { topic: 1, year, count },
    { topic: 2, year, count: 100 * 2 ** year - count },
  ]);
  const trends = await fitTrends(counts, { method, states: 2, exposure: true });
  expect(trends.array('level')).toEqual([1, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1, 1]);
  expect(trends.get('rate', 5)).toBeCloseTo(960, 1);
  expect(filterTopics(trends).array('verdict')).toEqual(['kept', 'kept']);
});
