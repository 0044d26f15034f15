import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readPatents } from '../../dist/corpus/index.js';
import { evaluateKeyphrases, evaluatePhrases, readGoldList } from '../../dist/evaluation/index.js';
import { scratchFolder, sharedData, testWithData } from '../support/helpers.ts';

const folder = scratchFolder();
const quiet = { onNotice() {} };

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('gold lists', () => {
  test('entries are normalised as candidates are', async () => {
    const path = write('list.txt', 'FUEL CELLS\r\nleaf(-ves) springs\npump(s); Blowers\n\nfilling of tooth (teeth)\n');
    expect((await readGoldList(path)).array('lemma')).toEqual([
      'fuel cell',
      'leaf spring',
      'pump',
      'blower',
      'filling tooth',
    ]);
  });

  test("WIPO's XML gives every depth, with its sections", async () => {
    const xml = `<?xml version="1.0"?><IPCCatchwordIndex><CWEntry><CWIndication>KITES</CWIndication>
      <CWEntry><CWIndication>reels &amp; lines for KITES</CWIndication>
      <CWReferences><sref ref="B65H"/><mref ref="A63H0027000000" endRef="A63H0027080000"/><sref ref="B64C"/></CWReferences>
      </CWEntry></CWEntry></IPCCatchwordIndex>`;
    expect((await readGoldList(write('index.xml', xml))).objects()).toEqual([
      { phrase: 'KITES', lemma: 'kite', words: 1, sections: null },
      { phrase: 'reels & lines for KITES', lemma: 'reel line kite', words: 3, sections: ['A', 'B'] },
    ]);
    await expect(readGoldList(write('cut.xml', xml.slice(0, 150)))).rejects.toThrow(/not well-formed/);
    await expect(readGoldList(write('empty.txt', '\n'))).rejects.toThrow(/has no phrases/);
  });
});

test('macro precision and recall, with a patent without gold left out of recall', async () => {
  const patents = [
    { id: 'A', abstract: 'A fuel cell with a pump, a hose and a valve.' }, // pump, hose | valve, fuel cell
    { id: 'B', abstract: 'A valve.' },
    { id: 'C', abstract: 'A rotor in a stator.' },
  ];
  const gold = ['Pumps', 'valves', 'fuel cells', 'kites'];
  const table = await evaluatePhrases(patents, { gold, method: 'shortest first', top: [2, '60%'] });
  expect(table.objects()).toMatchObject([
    {
      z: '2',
      precision: expect.closeTo((1 / 2 + 1 + 0) / 3),
      recall: expect.closeTo((1 / 3 + 1) / 2),
      patents: 3,
      patentsWithGold: 2,
    },
    { z: '60%', precision: expect.closeTo((2 / 3 + 1 + 0) / 3), recall: expect.closeTo((2 / 3 + 1) / 2) },
  ]);
  await expect(evaluatePhrases(patents.slice(0, 1), { gold })).rejects.toThrow(/too few patents/);
});

test('KEA learns a planted rule from 65% of the patents, and all methods are judged on the rest', async () => {
  const patents = Array.from({ length: 400 }, (_, id) => ({
    id,
    abstract: 'A hose with a rotor, a tank and a valve.',
  }));
  const table = await evaluatePhrases(patents, { gold: ['valve'], top: 1 });
  const rows = Object.fromEntries(table.objects().map((row) => [row.method, row]));
  expect(Object.keys(rows)).toEqual(['default', 'paper', 'kea', 'legal', 'klip', 'bm25', 'random', 'shortest first']);
  expect([rows.kea.precision, rows['shortest first'].precision]).toEqual([1, 0]);
  expect(Math.abs(rows.random.precision - 0.25)).toBeLessThan(0.12);
  expect(new Set(table.array('patents'))).toEqual(new Set([400 - table.about.settings.trainingPatents]));
  expect(Math.abs(rows.kea.patents - 140)).toBeLessThan(30);
});

test('F1 matches Porter stems, keeps absent keys, and averages over documents', async () => {
  const labelled = [
    { id: 'A', abstract: 'A pump with a connection and a hose.', keyphrases: ['Pumps', 'connected', 'kite', 'sail'] },
    { id: 'B', abstract: 'A valve.', keyphrases: 'valves; valve' },
    { id: 'C', abstract: 'A rotor.', keyphrases: [] },
  ];
  const table = await evaluateKeyphrases(labelled, { method: 'shortest first', top: 3, ...quiet });
  const [precision, recall, f1] = [2 / 3, 2 / 4, 4 / 7].map((first) => expect.closeTo((first + 1) / 2, 6));
  expect(table.objects()).toEqual([{ method: 'shortest first', k: '3', precision, recall, f1, documents: 2 }]);
  expect(table.about.notices).toEqual(['Left out 1 document without keyphrases.']);
  await expect(evaluateKeyphrases(labelled, { column: 'keys' })).rejects.toThrow(/no "keys" column/);
});

testWithData('phrases/tfh-dev.jsonl.gz')('the shipped weights still fit the tagger and the features', async () => {
  const labelled = await readPatents(sharedData('phrases/tfh-dev.jsonl.gz'), quiet);
  const table = await evaluateKeyphrases(labelled, { method: 'default', top: 10, ...quiet });
  expect(table.get('f1', 0)).toBeGreaterThan(0.58);
});
