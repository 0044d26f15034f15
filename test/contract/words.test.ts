// What the words that all scorers start from must do.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extractWords } from '../../dist/index.js';
import { byId, oddText, patents, quiet, SPOILERS } from './synthetic.ts';

const wordsOf = async (data, options) => byId(await extractWords(data, { ...quiet, ...options }), ['field', 'word']);
const some = patents.slice(0, 12);

test.each([{}, { preset: 'paper' }])("an odd patent leaves the others' words alone, with %j", async (options) => {
  const expected = await wordsOf(some, options);
  expect(expected[some[0].id].length).toBeGreaterThan(10);
  await fc.assert(
    fc.asyncProperty(oddText, fc.nat(some.length), async (abstract, at) => {
      const words = await wordsOf(some.toSpliced(at, 0, { id: 'odd', title: 'Salt', abstract }), options);
      expect({ ...words, odd: undefined }).toEqual(expected);
    }),
    { seed: 2, numRuns: 50 },
  );
});

test.each(Object.keys(SPOILERS))('text with %s has the words of the clean text', async (name) => {
  const spoilt = patents.map((patent) => ({ ...patent, abstract: SPOILERS[name](patent.abstract) }));
  expect(spoilt).not.toEqual(patents);
  expect(await wordsOf(spoilt)).toEqual(await wordsOf(patents));
});
