// What every entry of the table of phrase methods must do.
import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { collect } from '../../dist/compute/tasks.js';
import { collectPhraseStatistics, extractPhrases } from '../../dist/index.js';
import { toSource } from '../../dist/corpus/source.js';
import { METHODS } from '../../dist/phrases/options.js';
import { tableOfCommand } from './command.ts';
import { byId, dirty, oddText, partlyDescribed, patents, quiet, shuffled } from './synthetic.ts';

const methods = Object.keys(METHODS);
const phrasesOf = (table) => byId(table, ['rank', 'lemma', 'score', 'field']);

let byCommand;
beforeAll(() => void (byCommand = tableOfCommand('phrases', '--method', methods.join()).objects()));

describe.each(methods)('%s', (method) => {
  const extract = (data, options) => extractPhrases(data, { ...quiet, method, threads: 2, ...options });
  let phrases;
  beforeAll(async () => void (phrases = await extract(patents)));

  test('gives every patent distinct phrases, best first', () => {
    const all = Object.values(phrasesOf(phrases));
    expect(all).toHaveLength(patents.length);
    for (const rows of all) {
      expect(new Set(rows.map(([, lemma]) => lemma)).size).toBe(rows.length);
      expect(
        rows.filter(([rank, , score], at) => rank !== at + 1 || !(score <= (rows[at - 1]?.[2] ?? Infinity))),
      ).toEqual([]);
    }
  });

  test.each([
    ['shuffled rows', shuffled, {}],
    ['another number of threads', patents, { threads: 1 }],
    ['dirty text', dirty, {}],
    ['descriptions for a tenth of the patents', partlyDescribed, {}],
  ])('gives the same phrases with %s', async (_, data, options) => {
    expect(phrasesOf(await extract(data, options))).toEqual(phrasesOf(phrases));
  });

  test("quotes an odd patent exactly, and against fixed statistics it leaves the others' phrases alone", async () => {
    const others = patents.slice(0, 4);
    const statistics = await collectPhraseStatistics(others);
    const expected = phrasesOf(await extract(others, { statistics }));
    await fc.assert(
      fc.asyncProperty(oddText, async (text) => {
        const read = toSource([{ id: 'odd', abstract: text }, ...others]);
        const table = await extract(read, { statistics });
        const [[{ abstract }]] = await collect(read.batches(quiet));
        const quotes = byId(table, ['phrase', 'start', 'end']).odd ?? [];
        for (const [phrase, start, end] of quotes) expect(abstract.slice(start, end)).toBe(phrase);
        expect({ ...phrasesOf(table), odd: undefined }).toEqual(expected);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('refuses a misspelt option with the nearest name', async () => {
    await expect(extract(patents, { candidate: 'WS' })).rejects.toThrow(/"candidate".*\bcandidates\b/);
  });

  test('gives the same result from its own settings', async () => {
    const first = await extract(patents, { top: '20%', fields: ['abstract'] });
    const again = await extractPhrases(patents, { ...quiet, ...JSON.parse(JSON.stringify(first.about.settings)) });
    expect([phrasesOf(again), again.about.settings]).toEqual([phrasesOf(first), first.about.settings]);
  });

  test('gives the same in the command, among the other methods', () => {
    const listed = (rows) => rows.map(({ id, phrase, score }) => `${id} ${phrase} ${Math.fround(score)}`);
    expect(listed(byCommand.filter((row) => row.method === method))).toEqual(listed(phrases.objects()));
  });
});
