import { describe, expect, test } from '@jest/globals';
import { compareTopicModels, fitTopics, inferTopics, plotTopicQuality } from '../../dist/index.js';
import { coherenceOf } from '../../dist/topics/quality/coherence.js';
import { holdOut, perplexityOf } from '../../dist/topics/quality/held-out.js';
import { recommend } from '../../dist/topics/quality/recommend.js';
import { diversityOf, stabilityOf } from '../../dist/topics/quality/top-words.js';
import { startRun } from '../../dist/run/run.js';
import { encodePatents } from '../../dist/words/encode-patents.js';
import { plantTopics } from '../support/planted-topics.ts';

const quiet = { onNotice() {} };
const patents = plantTopics({ count: 300, topics: 5, length: 50, seed: 11 });

test("coherence is gensim's c_npmi, on synthetic texts shorter and longer than the window", () => {
  const texts = [6, 30].flatMap((length) => plantTopics({ count: 60, topics: 3, length, seed: length }));
  const words = texts.map(({ abstract }) => abstract.split(' '));
  const terms = [...new Set(words.flat())];
  const starts = words.reduce((ends, { length }) => [...ends, ends.at(-1) + length], [0]);
  const tokens = words.flat().map((word) => 2 * terms.indexOf(word));
  const topics = Object.entries({ c: 'bcdefguhlk', b: 'bcdfejgihl', a: 'bcdehfgkil' }).map(([topic, letters]) =>
    [...letters].map((letter) => terms.indexOf(`t${topic}x${letter}`)),
  );
  const [first, second, third] = coherenceOf({ starts, tokens, termCount: terms.length, topics });
  // gensim 4.4.0: CoherenceModel(topics=…, texts=…, coherence='c_npmi', topn=10).get_coherence()
  expect((first + second + third) / 3).toBeCloseTo(0.08310985628445723, 12);
});

test('diversity and stability, by hand', () => {
  const [one, other] = [
    ['abcd', 'cdef'],
    ['defx', 'abcd'],
  ].map((model) => model.map((words) => [...words]));
  expect(diversityOf(one)).toBe(6 / 8);
  expect([stabilityOf([one, other]), stabilityOf([one, one]), stabilityOf([one])]).toEqual([7 / 8, 1, null]);
});

test.each([
  ['the lowest perplexity', [900, 800, 700], [0.9, 0.8, 0.7], 2],
  ['fewer topics that do nearly as well', [900, 720, 700], [0.9, 0.8, 0.7], 1],
  ['no unstable model', [900, 800, 700], [0.9, 0.6, 0.4], 1],
  ['the most stable of unstable models', [900, 800, 700], [0.3, 0.4, 0.2], 1],
  ['by perplexity alone with one seed', [900, 800, 700], [null, null, null], 2],
])('recommends %s', (_, perplexities, stabilities, best) => {
  const rows = perplexities.map((perplexity, at) => ({ topics: at, perplexity, stability: stabilities[at] }));
  expect(recommend(rows, 1000).topics).toBe(best);
});

test('a small field is not told to have a topic for every few inventions', () => {
  const rows = [5, 10, 20].map((topics) => ({ topics, perplexity: 100 - topics, stability: 0.8 }));
  expect([24, 100, 200].map((inventions) => recommend(rows, inventions).topics)).toEqual([5, 10, 20]);
});

test("an invention's records are on one side of the split, and a model that knows nothing guesses among all words", async () => {
  const twice = patents.flatMap((patent) => [patent, { ...patent, id: `${patent.id}-again` }]);
  const run = startRun(quiet);
  const heldOut = await holdOut((await encodePatents(twice, quiet)).domain('all'), run);
  const ids = heldOut.training.patents.map(({ id }) => id.replace('-again', ''));
  expect([ids.length, new Set(ids).size, heldOut.hidden.length]).toEqual([480, 240, 60]);
  const { terms } = heldOut.training.documents;
  const even = {
    terms,
    topicCount: 2,
    sizes: [0.5, 0.5],
    phi: new Float32Array(2 * terms.length).fill(1 / terms.length),
  };
  expect(await perplexityOf(even, heldOut, 0.1, run)).toBeCloseTo(terms.length, 1);
});

describe('compareTopicModels', () => {
  const options = { ...quiet, topics: [10, 3, 5, 7], seeds: [1, 2] };
  const comparing = compareTopicModels(patents, options);

  test('recovers the planted number of topics, and draws it', async () => {
    const quality = await comparing;
    expect(quality.array('topics')).toEqual([3, 5, 7, 10]);
    expect(quality.array('recommended')).toEqual([false, true, false, false]);
    expect(quality.get('stability', 1)).toBeGreaterThan(0.9);
    const { caption, data } = plotTopicQuality(quality);
    expect(caption).toContain('recommended number, 5');
    expect([data.length, data[2].y]).toEqual([8, quality.array('npmi')]);
  });

  test('gives the same from its settings, in any order of rows and on any threads', async () => {
    const quality = await comparing;
    const again = await compareTopicModels(patents.toReversed(), { ...quiet, ...quality.about.settings, threads: 1 });
    expect(again.objects()).toEqual(quality.objects());
  });

  test('leaves out a domain that is too small, and refuses if all are', async () => {
    const mixed = patents.map((patent, at) => ({ ...patent, domain: at < 10 ? 'few' : 'many' }));
    const quality = await compareTopicModels(mixed, { ...quiet, topics: 5, seeds: [1] });
    expect(quality.objects()).toMatchObject([{ domain: 'many', stability: null, recommended: true }]);
    expect(quality.about.notices.join()).toMatch(/"few".*too few inventions/);
    await expect(compareTopicModels(patents.slice(0, 10), quiet)).rejects.toThrow('a comparison needs 20');
  });
});

test('the wide table of shares holds the long one', async () => {
  const model = await fitTopics(patents, { ...quiet, topics: 3 });
  const some = [patents[7], { id: 'empty', abstract: 'Unheard words.' }];
  const long = await inferTopics(some, { ...quiet, model });
  const wide = await inferTopics(some, { ...quiet, model, wide: true });
  const [topic1, topic2, topic3] = long.array('share');
  expect(wide.select('id', 'topic1', 'topic2', 'topic3').objects()).toEqual([
    { id: 'P7', topic1, topic2, topic3 },
    { id: 'empty', topic1: null, topic2: null, topic3: null },
  ]);
});
