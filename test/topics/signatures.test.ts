import { describe, expect, test } from '@jest/globals';
import { countSignatures, extractWords, findSignatures, fitTopics } from '../../dist/index.js';
import { plantTopics } from '../support/planted-topics.ts';

const patents = [
  { id: '1', year: 2000, title: 'Heat pump', abstract: 'Heat pump valve. Pump pump of heat.' },
  { id: '2', year: 2002, title: 'Valve', abstract: 'Heat pump, valve heat' },
];

test('equation 1, worked by hand', async () => {
  // The text has five bigrams: "heat pump" three times, "pump valve" and "valve heat". "Pump pump" is not one, and
  // none crosses a field, a comma or "of".
  const weights = Object.entries({ heat: 0.5, pump: 0.3, valve: 0.2 }).map(([term, probability]) => ({
    topic: 'A',
    term,
    probability,
  }));
  const rows = (await findSignatures(patents, { weights })).objects();
  expect(rows.map(({ type, rank, term, probability }) => [type, rank, term, +probability.toFixed(6)])).toEqual([
    ['unigram', 1, 'heat', 0.5],
    ['unigram', 2, 'pump', 0.3],
    ['unigram', 3, 'valve', 0.2],
    ['bigram', 1, 'heat pump', 0.09], // 0.5 × 0.3 × 3/5
    ['bigram', 2, 'valve heat', 0.02], // 0.2 × 0.5 × 1/5
    ['bigram', 3, 'pump valve', 0.012], // 0.3 × 0.2 × 1/5
  ]);
});

test('signatures are counted by year, with 0 for a year without patents', async () => {
  const signatures = ['valve', 'heat pump', 'pump heat', 'absent'].map((term) => ({ topic: 1, term }));
  const counts = await countSignatures(patents, { signatures });
  expect(counts.select('year', 'count').objects().map(Object.values)).toEqual([
    [2000, 3],
    [2001, 0],
    [2002, 3],
  ]);
});

test('the pruned search finds the bigrams that trying all finds, and the steps agree with the model', async () => {
  const planted = plantTopics({ count: 300, topics: 4, length: 40 });
  const model = await fitTopics(planted, { minDf: 1 });
  const words = (await extractWords(planted)).objects();
  const counts = new Map();
  words.forEach(({ id, word }, at) => {
    const next = words[at + 1];
    if (next?.id === id && next.word !== word)
      counts.set(`${word} ${next.word}`, (counts.get(`${word} ${next.word}`) ?? 0) + 1);
  });
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  for (const topic of [1, 2, 3, 4]) {
    const phi = new Map(
      model
        .weights()
        .objects()
        .filter((row) => row.topic === topic)
        .map((row) => [row.term, row.probability]),
    );
    const all = [...counts].map(([term, count]) =>
      term.split(' ').reduce((product, word) => product * phi.get(word), count / total),
    );
    const found = model
      .signatures()
      .objects()
      .filter((row) => row.topic === topic && row.type === 'bigram');
    expect(found.map(({ probability }) => probability)).toEqual(
      all
        .sort((a, b) => b - a)
        .slice(0, 50)
        .map((value) => expect.closeTo(value, 12)),
    );
  }
  const signatures = await findSignatures(planted, { weights: model.weights() });
  expect(signatures.objects()).toEqual(model.signatures().objects());
  expect((await countSignatures(planted, { signatures })).objects()).toEqual(model.counts().objects());
});

describe('terms are read as the patents are', () => {
  const quiet = { onNotice() {} };
  const plural = [2000, 2000, 2001, 2001].map((year, at) => ({ id: `${at}`, year, abstract: 'Images; image sensors' }));
  const countOf = async (terms, options = {}) =>
    countSignatures(plural, { ...quiet, signatures: terms.map((term) => ({ topic: 1, term })), ...options });

  test("a user's plurals find their lemmas, and two forms count once", async () => {
    expect((await countOf(['Images', 'image sensors'])).array('count')).toEqual([6, 6]);
    expect((await countOf(['images', 'image'])).array('count')).toEqual([4, 4]);
    expect((await countOf(['images'], { lemmas: false })).array('count')).toEqual([2, 2]);
  });

  test('the weights of two forms add up', async () => {
    const weights = ['image', 'images'].map((term) => ({ topic: 1, term, probability: 0.25 }));
    expect((await findSignatures(plural, { weights })).objects()).toMatchObject([{ term: 'image', probability: 0.5 }]);
    await expect(findSignatures(plural, { weights: [{ ...weights[0], probability: NaN }] })).rejects.toThrow(/row 1/);
  });

  test("a model's tables bring its word settings", async () => {
    const model = await fitTopics(plural, { ...quiet, lemmas: false });
    const signatures = await findSignatures(plural, { weights: model.weights() });
    expect(signatures.objects()).toEqual(model.signatures().objects());
    expect((await countSignatures(plural, { signatures })).objects()).toEqual(model.counts().objects());
    await expect(countSignatures(plural, { signatures, lemmas: true })).rejects.toThrow(/another setting of lemmas/);
  });

  test('terms that the patents lack are named', async () => {
    expect((await countOf(['image', 'wherein', 'lens'])).about.notices).toEqual([
      expect.stringMatching(/lack 2 of the table's 3 terms: wherein, lens/),
    ]);
  });
});
