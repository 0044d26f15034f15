import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import {
  ablate,
  diagnosePaperScorer,
  findSignatures,
  fitTopics,
  inferTopics,
  loadModel,
  rankPatents,
  saveModel,
} from '../../dist/index.js';
import { columnOf, quiet, rankById, syntheticPatents } from '../ranking/support.ts';
import { root, scratchFolder } from '../support/helpers.ts';

const path = join(scratchFolder(), 'model.nuggets');
const field = syntheticPatents(120);
const inDomain = (domain, patents) => patents.map((patent) => ({ ...patent, id: `${domain}-${patent.id}`, domain }));

async function stored(patents, options = {}) {
  await saveModel(await fitTopics(patents, { ...quiet, ...options }), path);
  return loadModel(path);
}

const sharesOf = async (patent, model) =>
  (await inferTopics([{ id: 'x', ...patent }], { ...quiet, model })).array('share');

test('a model reads new patents with its word settings, and refuses others', async () => {
  const patents = field.map((patent) => ({ ...patent, title: 'Images' }));
  const asWritten = await stored(patents, { lemmas: false, stopWords: ['any1', 'any2'] });
  expect(await sharesOf({ title: 'images' }, asWritten)).toHaveLength(4);
  expect(await sharesOf({ title: 'image' }, asWritten)).toEqual([null]);
  expect(await sharesOf({ title: 'image' }, await stored(patents))).toHaveLength(4);
  for (const use of [rankPatents, ablate, diagnosePaperScorer, inferTopics]) {
    await expect(use(patents, { model: asWritten, lemmas: true })).rejects.toThrow(
      /another setting of lemmas \(false\)/,
    );
    await expect(use(patents, { model: asWritten, stopWords: [] })).rejects.toThrow(/another setting of stopWords/);
  }
  await inferTopics(patents, { ...quiet, model: asWritten, stopWords: ['any2', 'any1'] });
});

test('a model of abstracts reads no description, even where all new patents have one', async () => {
  const model = await stored(field);
  const fuller = { ...field[5], description: field[9].abstract.repeat(5) };
  expect(await sharesOf(fuller, model)).toEqual(await sharesOf(field[5], model));
  const [plain, full] = await Promise.all(
    [field[5], fuller].map((patent) => rankById([patent], { model, method: 'BR' })),
  );
  expect(full).toEqual(plain);
});

test('a domain that was too small for the model has no score, and keeps its name', async () => {
  const patents = [...inDomain('large', field), ...inDomain('small', field.slice(4, 7))];
  const model = await stored(patents);
  const rows = await rankById(patents, { model, method: 'BR' });
  expect(rows['large-P5'].score).toBeGreaterThan(0);
  expect(rows['small-P5']).toMatchObject({ score: null, reason: 'the model has no topics for domain "small"' });
  const mixtures = (await inferTopics(patents, { ...quiet, model })).objects();
  expect(mixtures.filter(({ id }) => id === 'small-P5')).toMatchObject([{ domain: 'small', share: null }]);
  const signatures = await findSignatures(patents, { ...quiet, weights: model.weights() });
  expect(new Set(signatures.array('domain'))).toEqual(new Set(['large']));
});

test('a model of one domain applies to any', async () => {
  const model = await stored(inDomain('ours', field));
  expect((await rankById(inDomain('theirs', field), { model, method: 'BR' }))['theirs-P5'].score).toBeGreaterThan(0);
});

test("the file holds no patent's id, though notices named some", async () => {
  const german =
    'Die Erfindung betrifft eine Vorrichtung und ein Verfahren zur Herstellung von Wärmepumpen mit einem Ventil.';
  const odd = [
    { ...field[0], id: 'secret-1', year: 1900, date: null },
    { id: 'secret-2', year: 2003, abstract: german },
  ];
  const model = await fitTopics([...field, ...odd], quiet);
  expect(model.about.notices.join()).toMatch(/secret-2.*secret-1/);
  await saveModel(model, path);
  expect(gunzipSync(readFileSync(path)).includes('secret')).toBe(false);
});

describe('a model of format 1', () => {
  // Release 0.1 fitted the model to these synthetic patents, with the stop words "carbon dioxide", "the" and "and/or",
  // and gave them the scores and shares beside them. Its input had a second domain, which was too small.
  const patents = JSON.parse(readFileSync(join(root, 'test/topics/scored-by-version-1.json'), 'utf8'));
  const loading = loadModel(join(root, 'test/topics/two-domains-version-1.nuggets'));
  const large = patents.filter(({ domain }) => domain === 'large');

  test('scores as it did, also once it has been saved again', async () => {
    await saveModel(await loading, path);
    for (const model of [await loading, await loadModel(path)]) {
      const scores = columnOf(await rankById(large, { model, method: 'MR' }), 'score');
      expect(scores).toEqual(Object.fromEntries(large.map(({ id, score }) => [id, score && expect.closeTo(score, 4)])));
      const shares = (await inferTopics(large, { ...quiet, model })).array('share');
      expect(shares).toEqual(large.flatMap((patent) => patent.shares.map((share) => expect.closeTo(share, 5))));
    }
  });

  test('takes the stop words that it was fitted with again', async () => {
    const model = await loading;
    const again = await rankById(large, { model, stopWords: ['carbon dioxide', 'the', 'and/or'] });
    expect(again).toEqual(await rankById(large, { model }));
    await expect(rankById(large, { model, stopWords: ['carbon dioxide'] })).rejects.toThrow(
      /another setting of stopWords/,
    );
  });

  test('has its word settings, its notices and its small domain', async () => {
    const model = await loading;
    const stopWords = ['carbon', 'dioxide', 'the', 'and', 'or'];
    expect(model.about.settings).toMatchObject({ lemmas: false, clean: false, equalTerms: false, stopWords });
    expect(model.about.noticeData).toEqual(
      model.about.notices.map((text) => ({ code: 'stored', values: { text }, option: null })),
    );
    expect((await rankById(patents, { model })).small0).toMatchObject({
      score: null,
      reason: expect.stringMatching(/no topics/),
    });
  });
});
