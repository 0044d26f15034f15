import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { loadTensors } from '../../dist/compute/tensors.js';
import { fitTopics, inferTopics, loadModel, rankPatents, saveModel } from '../../dist/index.js';
import { saveVersioned } from '../../dist/store/versioned.js';
import { nuggets, root, scratchFolder } from '../support/helpers.ts';
import { plantedTopicOf, plantTopics } from '../support/planted-topics.ts';

const folder = scratchFolder();
const quiet = { onNotice() {} };
// Both are large enough to be split into shards.
const short = plantTopics({ count: 3000, topics: 6, length: 50 });
const long = plantTopics({ count: 700, topics: 6, length: 400 });

describe.each(['variational', 'gibbs'])('the %s engine', (engine) => {
  test.each([
    ['short', short],
    ['long', long],
  ])('recovers the topics planted in %s texts, and each text’s mix', async (_, patents) => {
    // The made-up words that end in s are no plurals.
    const model = await fitTopics(patents, { engine, topics: 6, sweeps: 30, lemmas: false });
    const mass = Array.from({ length: 6 }, () => Array(6).fill(0));
    for (const { topic, term, probability } of model.weights()) mass[topic - 1][plantedTopicOf(term)] += probability;
    const planted = mass.map((row) => row.findIndex((share) => share > 0.97));
    expect(planted.toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
    for (const row of mass) expect(row.reduce((sum, share) => sum + share)).toBeCloseTo(1, 4);

    const some = patents.slice(0, 20);
    for (const { id, topic, share } of await inferTopics(some, { model })) {
      const words = some.find((patent) => patent.id === id).abstract.split(' ');
      const own = words.filter((word) => plantedTopicOf(word) === planted[topic - 1]).length;
      expect(Math.abs(share - (own + 0.1) / (words.length + 0.6))).toBeLessThan(0.04);
    }
  });

  test('gives one model for a seed on 1, 2 or 8 threads and in any row order, and another for another seed', async () => {
    const fit = async (patents, options) =>
      (await fitTopics(patents, { ...quiet, engine, sweeps: 6, ...options })).domains;
    const first = await fit(short, { threads: 1 });
    expect(await fit(short, { threads: 2 })).toEqual(first);
    expect(await fit(short.toReversed(), { threads: 8 })).toEqual(first);
    expect((await fit(short, { seed: 2 }))[0].phi).not.toEqual(first[0].phi);
  });
});

test('a fresh process writes the weights that this one fits', async () => {
  const [input, weights] = [join(folder, 'planted.jsonl'), join(folder, 'weights.csv')];
  writeFileSync(input, short.map((patent) => JSON.stringify(patent)).join('\n'));
  expect(nuggets(['topics', input, '--topics', '6', '--seed', '3', '--weights', weights]).status).toBe(0);
  const [header, ...lines] = readFileSync(weights, 'utf8').trim().split(/\r?\n/);
  expect(header).toBe('topic,term,probability');
  const written = lines.map((line) => line.split(',')).map(([topic, term, p]) => [+topic, term, Math.fround(+p)]);
  const model = await fitTopics(short, { topics: 6, seed: 3 });
  expect(written).toEqual(
    model
      .weights()
      .objects()
      .map(({ topic, term, probability }) => [topic, term, probability]),
  );
});

test('the command refuses one file for two outputs', () => {
  const path = join(folder, 'both.csv');
  const { status, stderr } = nuggets(['topics', join(folder, 'planted.jsonl'), '--weights', path, '--out', path]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/named for two outputs/)]);
});

test('says whether it converged', async () => {
  expect((await fitTopics(short, { topics: 6 })).domains[0].converged).toBe(true);
  const cut = await fitTopics(short, { ...quiet, topics: 6, sweeps: 2 });
  expect(cut.domains[0].converged).toBe(false);
  expect(cut.about.notices.join()).toMatch(/not converged after 2 sweeps/);
});

test('reports progress with the time left, stops on a signal, leaks no tensor and works again', async () => {
  const tf = await loadTensors();
  const tensors = tf.memory().numTensors;
  const stop = new AbortController();
  const onProgress = ({ step, secondsLeft }) => step === 'Fitting topics' && secondsLeft > 0 && stop.abort();
  const endless = fitTopics(long, { engine: 'gibbs', sweeps: 1e6, signal: stop.signal, onProgress });
  await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
  expect((await rankPatents(short, { method: 'MGTF', topics: 6, ...quiet })).numRows()).toBe(short.length);
  expect(tf.memory().numTensors).toBe(tensors);
});

test('each domain gets a model of one topic for 200 patents, and a tiny one does not stop the rest', async () => {
  const patents = short.map((patent, at) => ({ ...patent, domain: at < 3 ? 'tiny' : at < 500 ? 'small' : 'large' }));
  const model = await fitTopics(patents, quiet);
  expect(model.domains.map(({ name, topicCount }) => [name, topicCount])).toEqual([
    ['large', 13],
    ['small', 4],
  ]);
  expect(model.about.notices.join()).toMatch(/"tiny", too few patents/);
});

test.each([
  [{ topics: 1.5 }, /number of topics must be a whole number/],
  [{ alpha: 0 }, /Alpha must be a number above 0/],
  [{ engine: 'magic' }, /Choose from: variational, gibbs/],
  [{ minDf: 5000 }, /no word is in 5000 or more patents/],
])('refuses %j', async (options, message) => {
  await expect(fitTopics(short.slice(0, 50), options)).rejects.toThrow(message);
});

test('refuses a model that cannot fit, with its size', async () => {
  const wordy = [0, 1, 2, 3].map((id) => ({
    id: `${id}`,
    abstract: Array.from({ length: 30_000 }, (_, at) => `wd${at}`).join(' '),
  }));
  await expect(fitTopics(wordy, { topics: 5000 })).rejects.toThrow(
    /5000 topics over 30000 words needs about [\d.]+ GiB/,
  );
});

describe('a saved model', () => {
  const path = join(folder, 'model.nuggets');

  test('ranks as the fit did, and scores one new patent', async () => {
    await saveModel(await fitTopics(short, { topics: 6 }), path);
    const model = await loadModel(path);
    const fitted = await rankPatents(short, { method: 'BR', topics: 6 });
    expect((await rankPatents(short, { method: 'BR', model })).objects()).toEqual(fitted.objects());

    const twin = { ...short[1500], id: 'new' };
    const [row] = (await rankPatents([twin], { method: 'BR', model })).objects();
    expect(row.score).toBeCloseTo(fitted.objects().find(({ id }) => id === 'P1500').score, 5);
    const [late] = (await rankPatents([{ ...twin, year: 2020 }], { method: 'BR', model })).objects();
    expect(late).toMatchObject({ score: null, reason: expect.stringMatching(/outside the years/) });
  });

  test('reads new patents with the stop words that it was fitted with', async () => {
    const patents = short.slice(0, 200).map((patent) => ({ ...patent, title: 'Wherein' }));
    const model = await fitTopics(patents, { stopWords: [] });
    const [row] = (await inferTopics([{ id: 'new', title: 'Wherein' }], { model })).objects();
    expect(row.share).toBeGreaterThan(0);
  });

  test('of format version 1 still opens', async () => {
    const model = await loadModel(join(root, 'test/topics/model-version-1.nuggets'));
    const mixtures = await inferTopics([{ id: 'x', abstract: 'pump valve pump valve' }], { model });
    const [{ topic }] = mixtures.objects().filter(({ share }) => share > 0.9);
    expect(model.summary().get('label', topic - 1)).toMatch(/pump/);
    expect(model.counts().numRows()).toBe(2 * 4);
  });

  test('is refused when damaged, of another kind or from a later release', async () => {
    writeFileSync(path, readFileSync(path).subarray(0, 500));
    await expect(loadModel(path)).rejects.toThrow(/not a saved topic model, or it is damaged/);
    await saveVersioned(path, { kind: 'something else', version: 1 }, {});
    await expect(loadModel(path)).rejects.toThrow(/not a saved topic model/);
    await saveVersioned(path, { kind: 'topic model', version: 99 }, {});
    await expect(loadModel(path)).rejects.toThrow(/format version 99/);
  });
});
