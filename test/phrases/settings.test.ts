import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as nuggets from '../../dist/index.js';
import { scratchFolder } from '../support/helpers.ts';

const quiet = { onNotice() {} };
const folder = scratchFolder();
const sample = (await nuggets.readPatents(nuggets.samplePath, quiet)).objects().filter((_, at) => at % 4 === 0);
const patents = sample.slice(0, 300).map((patent) => ({ ...patent, keyphrases: [patent.title] }));
const [company] = (await nuggets.profileCompanies(patents, quiet)).array('company');
const gold = ['battery', 'electrode', 'sensor'];

test.each([
  ['extractPhrases', {}],
  ['extractPhrases', { method: ['BM25'], top: '15%', fields: ['abstract', 'title'], candidates: 'wos' }],
  ['extractPhrases', { preset: 'paper' }],
  ['extractPhrases', { preset: 'paper', top: Infinity }],
  ['countCandidates', { fields: 'title' }],
  ['describePhraseCorpus', { preset: 'paper' }],
  ['evaluateKeyphrases', { method: ['random', 'kea'], top: 3, seed: 4 }],
  ['evaluatePhrases', { gold, method: 'klip', top: ['10%', 2, Infinity] }],
  ['evaluateRanking', { scores: ['year', 'citations'], against: 'age', resamples: 60, seed: 3 }],
  ['profileCompanies', { method: 'bm25', top: 3, minPatents: 2, span: [1995, 2010] }],
  ['profileCompanies', { names: [{ name: company, company: 'Other' }], segments: [{ company, segment: 'One' }] }],
  ['profileCompanies', { preset: 'paper' }],
])('%s with %j: its settings give the same result, and a misspelt option is refused', async (name, options) => {
  const first = await nuggets[name](patents, { ...quiet, ...options });
  const stored = JSON.parse(JSON.stringify(first.about.settings));
  const again = await nuggets[name](patents, { ...quiet, ...stored, gold: options.gold });
  expect(first.numRows()).toBeGreaterThan(0);
  expect([again.objects(), again.about.settings]).toEqual([first.objects(), first.about.settings]);
  await expect(nuggets[name](patents, { ...options, thread: 1 })).rejects.toThrow(/no option "thread".*threads/);
});

test("a study's queries take their settings back, and refuse what they would ignore", async () => {
  const study = await nuggets.profileCompanies(patents, { ...quiet, minPatents: 1 });
  for (const [query, options] of [
    [(given) => study.topPhrases(company, given), { top: 2, words: 1 }],
    [(given) => study.phrasesByYear(company, given), { top: 1, words: 3 }],
    [(given) => study.compare(company, 'All', given), { top: 2, words: 1 }],
    [(given) => study.changes(company, given), { top: 1 }],
  ]) {
    const first = query(options);
    expect(first.objects()).not.toEqual(query().objects());
    expect(query(first.about.settings).objects()).toEqual(first.objects());
    expect(() => query({ tops: 2 })).toThrow(/no option "tops".*top/);
  }
  expect(() => study.changes(company, { words: 3 })).toThrow(/no option "words"/);
});

test('a name that does not lead to its thing is refused, and the thing itself is taken', async () => {
  const background = join(folder, 'posts.txt');
  writeFileSync(background, 'A battery is flat.\nThe sensor is off.');
  const statistics = await nuggets.collectPhraseStatistics(sample.slice(300));
  const phrases = await nuggets.extractPhrases(patents, quiet);
  for (const [name, things, options, message] of [
    ['extractPhrases', { background }, {}, /only the name of its background/],
    ['extractPhrases', { statistics }, { method: 'bm25' }, /only the name of its statistics/],
    ['evaluatePhrases', { gold }, { method: 'bm25' }, /only the name of its gold list/],
    ['profileCompanies', { phrases }, { top: 2 }, /took a table of phrases/],
  ]) {
    const first = await nuggets[name](patents, { ...quiet, ...options, ...things });
    await expect(nuggets[name](patents, first.about.settings)).rejects.toThrow(message);
    const again = await nuggets[name](patents, { ...quiet, ...first.about.settings, ...things });
    expect(again.objects()).toEqual(first.objects());
  }
});

test('an option without effect gets a notice', async () => {
  const codes = ({ about }) => about.noticeData.map(({ code }) => code);
  const statistics = await nuggets.collectPhraseStatistics(patents);
  const phrases = await nuggets.extractPhrases(patents, { ...quiet, statistics });
  expect(codes(phrases)).toContain('statistics-unused');
  const study = (method) => nuggets.profileCompanies(patents, { ...quiet, phrases, method });
  expect(codes(await study('bm25'))).toContain('phrases-already-found');
  expect(codes(await study('default'))).not.toContain('phrases-already-found');
});

test('the extractor of single texts takes its settings back, and speaks of a text', async () => {
  const text = 'A fuel cell drives a pump through a steel shaft.';
  const extract = await nuggets.createPhraseExtractor({ candidates: 'WOS' });
  const first = await extract(text, { method: 'klip', top: 1 });
  expect(await extract(text, first.settings)).toEqual(first);
  expect(await (await nuggets.createPhraseExtractor(first.settings))(text)).toEqual(first);
  const statistics = await nuggets.collectPhraseStatistics(patents);
  await expect(extract(text, { statistics })).rejects.toThrow('no option "statistics"');
  const { notices } = await extract(
    'Die Erfindung betrifft eine Pumpe, die mit einem Motor verbunden ist und die das Wasser fördert.',
  );
  expect(notices).toEqual(['Text that is not English was left out.', 'No phrase was found.']);
});
