import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { readPatents, samplePath } from '../../dist/corpus/index.js';
import * as phrases from '../../dist/phrases/index.js';
import { root, scratchFolder } from '../support/helpers.ts';

const { collectPhraseStatistics, extractPhrases, mergePhraseStatistics, readBackground } = phrases;
const folder = scratchFolder();
const sample = (await readPatents(samplePath, { onNotice() {} })).objects().slice(0, 200);

function write(name, content) {
  mkdirSync(join(folder, name, '..'), { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('statistics', () => {
  test('parts that were saved, loaded and merged rank exactly as the whole does', async () => {
    const parts = await Promise.all(
      [sample.slice(120), sample.slice(0, 120)].map(async (patents, part) => {
        const path = join(folder, `${part}.statistics`);
        await phrases.savePhraseStatistics(await collectPhraseStatistics(patents), path);
        return phrases.loadPhraseStatistics(path);
      }),
    );
    const method = ['paper', 'bm25', 'kea'];
    const merged = await extractPhrases(sample, { method, statistics: mergePhraseStatistics(parts) });
    expect(merged.objects()).toEqual((await extractPhrases(sample, { method })).objects());
    expect(parts[0].totals.patents).toBe(80);
  });

  test('parts that share patents are refused, also once saved or merged, and no id is stored', async () => {
    const path = join(folder, 'shared.statistics');
    const [first, second, third] = await Promise.all(
      [sample.slice(0, 10), sample.slice(10, 20), sample.slice(7, 12)].map((part) => collectPhraseStatistics(part)),
    );
    await phrases.savePhraseStatistics(mergePhraseStatistics([first, second]), path);
    const loaded = await phrases.loadPhraseStatistics(path);
    expect(() => mergePhraseStatistics([first, second, third])).toThrow(/share 3 patents/);
    expect(() => mergePhraseStatistics([third, loaded])).toThrow(/share 5 patents/);
    expect(gunzipSync(readFileSync(path)).includes(sample[0].id)).toBe(false);
  });

  test('a publication number is one patent whatever its text, but a row number is not', async () => {
    const merge = async (id) =>
      mergePhraseStatistics(
        await Promise.all(['A pump.', 'A valve.'].map((abstract) => collectPhraseStatistics([{ id, abstract }]))),
      );
    await expect(merge('US7654321')).rejects.toThrow(/share 1 patent,/);
    expect((await merge('1')).totals.patents).toBe(2);
  });

  test('files of format version 1 open, merge and score as they did', async () => {
    const stored = (name) => join(root, 'test/phrases/version-1', name);
    const { patent, method, ...expected } = JSON.parse(readFileSync(stored('scores.json'), 'utf8'));
    const parts = await Promise.all(
      ['early.statistics', 'late.statistics'].map(stored).map(phrases.loadPhraseStatistics),
    );
    const codes = [];
    const merged = join(folder, 'merged.statistics');
    await phrases.savePhraseStatistics(
      mergePhraseStatistics(parts, { onNotice: (_, { code }) => codes.push(code) }),
      merged,
    );
    expect(codes).toEqual(['statistics-may-overlap']);
    for (const [name, statistics] of Object.entries({ early: parts[0], merged })) {
      const rows = (await extractPhrases([patent], { method, statistics })).objects();
      expect(rows.map((row) => [row.method, row.lemma, row.score])).toEqual(
        expected[name].map(([method, lemma, score]) => [method, lemma, expect.closeTo(score, 5)]),
      );
    }
  });

  test('a phrase that the collection lacks counts as rare, and the collection is not changed', async () => {
    const statistics = await collectPhraseStatistics(['A', 'B', 'C'].map((id) => ({ id, abstract: 'A pump.' })));
    const table = await extractPhrases([{ id: 'D', abstract: 'A pump with a quartz pump.' }], {
      method: 'bm25',
      statistics,
    });
    expect(table.array('lemma')).toEqual(['quartz pump', 'pump']);
    expect(statistics.index.size).toBe(1);
  });

  test('counts made in different ways are not mixed', async () => {
    const [ws, wos] = await Promise.all(
      ['WS', 'WOS'].map((candidates) => collectPhraseStatistics(sample, { candidates })),
    );
    expect(() => mergePhraseStatistics([ws, wos])).toThrow(/WS candidates .* WOS candidates/);
    await expect(extractPhrases(sample, { method: 'paper', statistics: wos })).rejects.toThrow(/same options/);
    await expect(phrases.loadPhraseStatistics(write('junk', 'junk'))).rejects.toThrow(/is not a saved/);
  });
});

describe('backgrounds', () => {
  const texts = ['Cats chase cats.', 'A cat sleeps.'];
  write('tree/a/1', texts[0]);
  write('tree/b/2.txt', Buffer.from(`${texts[1]} §`, 'latin1'));

  test.each([
    ['a folder', join(folder, 'tree')],
    ['lines', write('lines.txt', texts.join('\n\n'))],
    ['files', texts.map((text, at) => write(`${at}.txt`, text.replace(' ', '\n')))],
    [
      'JSON Lines',
      write('posts.jsonl.gz', gzipSync(texts.map((text) => JSON.stringify({ group: 'cat', text })).join('\n'))),
    ],
  ])('from %s', async (_, path) => {
    const background = await readBackground(path);
    expect([background.documents, background.countOf('cat'), background.documentsWith('cat')]).toEqual([2, 3, 2]);
  });

  test('a saved background keeps its name and counts', async () => {
    const path = join(folder, 'cats.background');
    await phrases.saveBackground(await readBackground(join(folder, 'tree')), path);
    const loaded = await readBackground(path);
    expect([loaded.name, loaded.countOf('cat'), loaded.countOf('constructor')]).toEqual(['tree', 3, 0]);
  });

  test.each([
    ['empty.txt', '', /empty.txt has no words/],
    ['bad.jsonl', '{"text":"a"}\n{', /bad.jsonl, line 2: this is not JSON/],
    ['keys.jsonl', '{"words":"a"}', /line 1: there is no "text" key/],
    ['archive.tar', 'a\0\0', /not UTF-8 text. Unpack/],
  ])('%s is refused', async (name, content, message) => {
    await expect(readBackground(write(name, content))).rejects.toThrow(message);
  });
});
