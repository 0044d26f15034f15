import { expect, test } from '@jest/globals';
import { fitTopics, fitTrends } from '../../dist/index.js';
import { variational } from '../../dist/topics/variational.js';
import { quiet, syntheticPatents } from '../ranking/support.ts';

const field = syntheticPatents(240);
const codesOf = ({ about }) => about.noticeData.map(({ code }) => code);

test('one giant description does not change the trends', async () => {
  const giant = field.with(5, { ...field[5], description: 'sub0w0 sub0w1 any0. '.repeat(50_000) });
  const trendsOf = async (patents, options = {}) =>
    (await fitTrends(await fitTopics(patents, { ...quiet, ...options }), quiet)).objects();
  const usual = await trendsOf(field);
  expect(await trendsOf(giant)).toEqual(usual);
  expect(await trendsOf(giant, { equalTerms: false })).not.toEqual(usual);
});

test('the worst fall is found, but not after the partial first sweep, nor within the tolerance', () => {
  const worstFall = (history) => variational.worstFall(history, { entryCount: 500_000 }, { topicCount: 4 });
  expect(worstFall([-3, -7, -6, -6.25, -5, -5.5, -4])).toEqual({ sweep: 6, fall: 0.5 });
  expect(worstFall([-3, -7, -6, -5, -5.0005])).toBeUndefined();
});

test('a sweep that makes the fit worse is reported, and a normal fit has none', async () => {
  const scraps = syntheticPatents(6).map(({ id, abstract }) => ({ id, abstract: abstract.split(' ', 6).join(' ') }));
  expect(codesOf(await fitTopics(scraps, quiet))).toContain('likelihood-fell');
  expect(codesOf(await fitTopics(field, quiet))).not.toContain('likelihood-fell');
});
