/** Each formula on three short patents and a two-line background, against arithmetic written out by hand. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadTensors } from '../../dist/compute/tensors.js';
import { countCandidates, describePhraseCorpus, extractPhrases } from '../../dist/phrases/index.js';
import { scoreKea, trainKea, untrainedKea } from '../../dist/phrases/kea.js';
import { scratchFolder } from '../support/helpers.ts';

const { log } = Math;
const background = join(scratchFolder(), 'other.txt');
writeFileSync(background, 'Fuel and more fuel, fuel.\nThe fuel in a cell.\n');

// Candidates: A has "fuel cell" twice, "anode" and "cell"; B has "anode" and "pump"; C has "pump". That makes 7.
const patents = [
  { id: 'A', year: 2001, abstract: 'A fuel cell with an anode. The fuel cells of a cell.' },
  { id: 'B', year: 2004, abstract: 'An anode in a pump.' },
  { id: 'C', abstract: 'A pump.' },
];

// Eq. 2 and 3: CF / (DF + 1) in the patents, over 1 + the same in the background.
const fuel = 2 / 2 / (4 / 3 + 1);
const cell = 3 / 2 / (1 / 2 + 1);
const anode = 2 / 3 / 1;
// Eq. 4 in A, where |d| = 4.
const kliFuelCell = (2 / 4) * log(2 / 4 / (2 / 7));
const kliAnode = (1 / 4) * log(1 / 4 / (2 / 7));
const bm25 = (tf, df) => (log((3 - df + 0.5) / (df + 0.5)) * tf * 2.2) / (tf + 1.2 * (0.25 + (0.75 * 4) / (7 / 3)));

test.each([
  ['paper', (log(fuel) + log(cell)) * kliFuelCell, log(anode) * kliAnode],
  ['legal', log(fuel + cell) * kliFuelCell, log(anode) * kliAnode],
  ['klip', kliFuelCell + (2 / 4) * log(2 / 4 / ((2 / 4) * (3 / 4))), kliAnode],
  ['bm25', bm25(2, 1), bm25(1, 2)],
])('%s', async (method, fuelCellScore, anodeScore) => {
  const table = await extractPhrases(patents, { method, background });
  const rows = table.objects().filter(({ id }) => id === 'A');
  const scores = Object.fromEntries(rows.map(({ lemma, score }) => [lemma, score]));
  expect(Object.keys(scores).sort()).toEqual(['anode', 'cell', 'fuel cell']);
  expect(scores['fuel cell']).toBeCloseTo(fuelCellScore, 5);
  expect(scores.anode).toBeCloseTo(anodeScore, 5);
  expect(Object.values(scores)).toEqual(Object.values(scores).sort((a, b) => b - a));
  expect(table.about.settings).toMatchObject({ method, background: 'other.txt', backend: expect.any(String) });
  expect((await loadTensors()).memory().numTensors).toBe(0);
});

test('KEA is naive Bayes with add-one smoothing over 14 weight bins and 10 position bins', () => {
  // Entries 0 and 1 are frequent and early, entries 2 to 4 rare and late.
  const evidence = {
    documents: 8,
    sizes: new Float32Array(5).fill(10),
    phraseDocuments: new Float32Array(5).fill(1),
    candidates: { frequencies: [5, 5, 1, 1, 1], positions: [0, 0.05, 0.9, 0.9, 0.95] },
  };
  const model = untrainedKea();
  [true, true, false, false, false].forEach((isKey, entry) => trainKea(model, evidence, entry, isKey));
  const [key, other] = [3 * (3 / 16) * (3 / 12), 4 * (1 / 17) * (1 / 13)];
  expect(scoreKea(evidence, model)[0]).toBeCloseTo(key / (key + other), 6);
});

test('Tables 1 and 2 count the collection', async () => {
  expect((await countCandidates(patents)).objects().map(Object.values)).toEqual([
    [1, 3, 5],
    [2, 1, 2],
    [3, 0, 0],
    [4, 0, 0],
  ]);
  expect((await describePhraseCorpus(patents, { background })).objects()).toMatchObject([
    { corpus: 'patents', firstYear: 2001, lastYear: 2004, documents: 3, withText: 3, words: 19 },
    { corpus: 'background', name: 'other.txt', documents: 2, words: 10 },
  ]);
});

test("the paper's candidates keep the last four words of a longer phrase", async () => {
  const abstract = 'A solid oxide fuel cell stack housing.';
  const table = await extractPhrases([{ id: 'A', abstract }], { method: 'paper', onNotice() {} });
  expect(table.array('phrase')).toEqual(['fuel cell stack housing']);
});
