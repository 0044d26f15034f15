import { expect, test } from '@jest/globals';
import * as nuggets from '../../dist/index.js';
import { scorers } from '../../dist/ranking/scorers.js';
import { quiet, rankById, syntheticPatents } from './support.ts';

const { countSignatures, describeTopics, findSignatures, fitTopics, fitTrends, inferTopics, rankPatents } = nuggets;
const { filterTopics, scorePatents, scoreTopics } = nuggets;

const patents = syntheticPatents(160).map((patent, at) => ({ ...patent, domain: at < 60 ? 'a' : 'b' }));
const model = await fitTopics(patents, { ...quiet, topics: { a: 3, b: 5 }, lemmas: false, stopWords: ['any0'] });
const trends = await fitTrends(model, { ...quiet, method: 'binning' });
const mixtures = await inferTopics(patents, { ...quiet, model });
const topicScores = await scoreTopics(trends);

/** Each function, with its data and what settings cannot hold, and with options that are not the default. */
const CALLS = {
  fitTopics: [async (own) => (await fitTopics(patents, { ...quiet, ...own })).weights(), { topics: { b: 3 }, seed: 4 }],
  inferTopics: [(own) => inferTopics(patents, { ...quiet, model, ...own }), { wide: true }],
  findSignatures: [(own) => findSignatures(patents, { ...quiet, weights: model.weights(), ...own }), { top: 3 }],
  countSignatures: [(own) => countSignatures(patents, { ...quiet, signatures: model.signatures(), ...own }), {}],
  fitTrends: [
    (own) => fitTrends(model.counts(), { ...quiet, ...own }),
    { method: 'binning', states: 4, exposure: true },
  ],
  describeTopics: [
    (own) => describeTopics(model, { ...quiet, ...own }),
    { method: 'binning', states: 4, exposure: true },
  ],
  findCourses: [(own) => nuggets.findCourses(model, { ...quiet, ...own }), {}],
  filterTopics: [async (own) => filterTopics(trends, own), {}],
  signatures: [async (own) => model.signatures(own), {}],
  scoreTopics: [(own) => scoreTopics(trends, own), { verdicts: filterTopics(trends), sigma: 2 }],
  scorePatents: [(own) => scorePatents(mixtures, { topicScores, ...own }), {}],
  rankPatents: [(own) => rankPatents(patents, { ...quiet, ...own }), { method: 'BR', topics: { a: 3, b: 5 } }],
};

async function expectRepeat(call, options) {
  const first = await call(options);
  const second = await call(JSON.parse(JSON.stringify(first.about.settings)));
  expect([second.objects(), second.about]).toEqual([first.objects(), first.about]);
  return first.about.settings;
}

test.each(Object.keys(CALLS))('%s takes its settings back, and refuses an unknown option', async (name) => {
  const [call, options] = CALLS[name];
  await expectRepeat(call, options);
  await expect(call({ phases: 5 })).rejects.toThrow(`${name} has no option "phases"`);
});

test.each([
  ...Object.keys(scorers).map((method) => ({ method, fields: ['abstract'] })),
  { preset: 'paper', minPatents: 9 },
])('a ranking takes its settings back: %j', async (options) => {
  expect(await expectRepeat(CALLS.rankPatents[0], options)).toMatchObject({ lemmas: !options.preset });
});

test('so does one by a model, with the number of topics of each domain', async () => {
  const settings = await expectRepeat((own) => rankPatents(patents, { ...quiet, model, ...own }), { method: 'BR' });
  expect(settings).toMatchObject({ topics: { a: 3, b: 5 }, stopWords: ['any0'] });
  const { about } = await rankPatents(patents, { ...quiet, model, method: 'BR', topics: 3, alpha: 0.1, beta: 1 });
  expect(about.notices).toContainEqual(expect.stringMatching(/no effect: `topics`, `beta`\./));
});

test.each([
  [{ sigmaa: 3 }, /no option "sigmaa".*sigma/],
  [{ method: 'BR', topics: { c: 3 } }, /"c", which is no domain/],
  [{ method: 'BR', topics: { a: 1 } }, /number of topics/],
  [{ method: 'BR', sigma: 0.5 }, /at least 1 for a rectangular/],
  [{ method: 'MGTF', sigma: NaN }, /Sigma/],
  [{ method: 'MGTF', alpha: 1e-50 }, /Alpha must be a number from/],
  [{ method: 'MGTF', beta: 1e50 }, /Beta must be a number from/],
  [{ method: 'Kelly', yearsAhead: 0 }, /years ahead/],
  [{ method: 5 }, /a name or a function/],
])('%j is refused', async (options, message) => {
  await expect(rankPatents(patents, { ...quiet, ...options })).rejects.toThrow(message);
});

test("Kelly's windows take effect", async () => {
  const alike = [2000, 2003, 2004, 2005, 2008].map((year) => ({ id: `Y${year}`, year, abstract: 'heat pump' }));
  const others = syntheticPatents(60, { years: 1 }).map((patent) => ({ ...patent, year: 1999, date: null }));
  // All five have one direction, so each cosine is 1, and a similarity counts the patents in its window.
  const scoreWith = async (options) =>
    (await rankById([...others, ...alike], { method: 'Kelly', ...options })).Y2004.score;
  expect(await scoreWith({})).toBeCloseTo(Math.log(2 / 2), 5);
  expect(await scoreWith({ yearsAhead: 3 })).toBeCloseTo(Math.log(1 / 2), 5);
  expect(await scoreWith({ yearsBack: 3 })).toBeCloseTo(Math.log(2 / 1), 5);
});

test.each(['default', 'KeyPlayer'])('the neighbours of %s take effect', async (method) => {
  const [usual, few] = await Promise.all(
    [{}, { neighbours: 3 }].map((own) => rankPatents(patents, { ...quiet, method, ...own })),
  );
  expect(few.about.settings.neighbours).toBe(3);
  expect(few.array('score')).not.toEqual(usual.array('score'));
});

test('an option of another method gets a notice that names its readers', async () => {
  const { about } = await rankPatents(patents, { ...quiet, method: 'COA2', yearsAhead: 5 });
  expect(about.noticeData).toMatchObject([{ values: { setting: 'yearsAhead', readers: ['Kelly'] } }]);
});

test.each([
  [{ notify() {}, sigmaa: 3 }, /no option "notify"/],
  [new Map([['method', 'BR']]), /must be an object/],
  [Promise.resolve({ method: 'BR' }), /must be an object/],
  [{ method: 'BR', topics: new Map([['a', 3]]) }, /`topics` must be a number/],
  [{ data: patents }, /`data` must be text/],
])('what could not take effect is refused: %#', async (options, message) => {
  await expect(rankPatents(patents, options)).rejects.toThrow(message);
});

test('a function without options refuses one, and still serves as a callback', async () => {
  expect(() => filterTopics(trends, { jitters: 5 })).toThrow('filterTopics has no option "jitters"');
  await expect(nuggets.saveFigure(nuggets.plotTrends(trends), '', { width: 500 })).rejects.toThrow('no option "width"');
  expect([trends].map(filterTopics)[0].numRows()).toBe(8);
  await expect(fitTrends(undefined)).rejects.toThrow(nuggets.InputError);
});

test('a backend, or a preset that a fitted model overrules, gets a notice', async () => {
  const codesOf = ({ about }) => about.noticeData.map(({ code }) => code);
  expect(codesOf(await fitTopics(patents, { ...quiet, backend: 'native' }))).toContain('backend-is-recorded');
  const published = await fitTopics(patents, { ...quiet, preset: 'paper', sweeps: 2 });
  for (const use of [rankPatents, inferTopics]) {
    expect(codesOf(await use(patents, { ...quiet, model, preset: 'paper' }))).toContain('model-already-fitted');
    const agreeing = await use(patents, { ...quiet, model: published, preset: 'paper' });
    expect(codesOf(agreeing)).not.toContain('model-already-fitted');
  }
});

test('a scorer of your own sees the optional columns that the patents have', async () => {
  const sized = patents.map((patent, at) => ({ ...patent, familySize: at + 1 }));
  const rows = await rankById(sized, { method: (table) => table.array('familySize') });
  expect(sized.map(({ id }) => rows[id].score)).toEqual(sized.map(({ familySize }) => familySize));
});

test('text that several domains leave unread is told of once', async () => {
  const some = patents.map((patent, at) => ({ ...patent, claims: at % 10 === 0 ? 'A heat pump.' : null }));
  for (const use of [rankPatents, fitTopics]) {
    const told = (await use(some, quiet)).about.notices.filter((text) => text.startsWith('Not read'));
    expect(told).toEqual([expect.stringContaining('the claims of 16 patents in 2 domains')]);
  }
});
