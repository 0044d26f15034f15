import { beforeAll, expect } from '@jest/globals';
import { testWith } from '../support/helpers.ts';
import { evaluateWithPeers, hasPeers } from '../support/optional-peers.ts';

/** How far the backends may differ, relative to a value's size. environment.md states it. */
const TOLERANCE = 1e-4;

const STUDY = `
  const all = await nuggets.readPatents(nuggets.samplePath);
  const patents = all.filter((row) => row.domain === 'batteries').reify();
  const model = await nuggets.fitTopics(patents);
  const results = {
    topics: model.weights(),
    trends: await nuggets.fitTrends(model),
    ranking: (await nuggets.rankPatents(patents, { method: 'MGTF', model })),
    phrases: await nuggets.extractPhrases(patents.slice(0, 200), { method: 'paper', top: 1000 }),
  };
  const entry = ([name, table]) => [name, { backend: table.about.settings.backend, rows: table.objects() }];
  return Object.fromEntries(Object.entries(results).map(entry));`;

let native, wasm;
beforeAll(() => {
  if (hasPeers) [native, wasm] = ['native', 'wasm'].map((name) => evaluateWithPeers(STUDY, { NUGGETS_BACKEND: name }));
});

testWith('@tensorflow/tfjs-node', hasPeers).each([
  ['topics', ['topic', 'term'], ['probability']],
  ['trends', ['topic', 'year'], ['level', 'rate']],
  ['ranking', ['id'], ['score', 'novelty', 'influence']],
  ['phrases', ['id', 'lemma'], ['score']],
])('native TensorFlow and WebAssembly agree on %s', (name, keys, columns) => {
  expect([native[name].backend, wasm[name].backend]).toEqual(['tensorflow', 'wasm']);
  const keyOf = (row) => keys.map((key) => row[key]).join(' ');
  const theirs = new Map(wasm[name].rows.map((row) => [keyOf(row), row]));
  expect(theirs.size).toBeGreaterThan(100);
  expect(native[name].rows).toHaveLength(theirs.size);
  const agree = (a, b) => a === b || Math.abs(a - b) <= TOLERANCE * Math.abs(a);
  const differing = native[name].rows.filter(
    (row) => !columns.every((column) => agree(row[column], theirs.get(keyOf(row))?.[column])),
  );
  expect(differing.slice(0, 3).map((row) => [row, theirs.get(keyOf(row))])).toEqual([]);
});
