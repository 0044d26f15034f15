import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { TopicModel, writeWeights } from '../../dist/index.js';
import { scratchFolder } from '../support/helpers.ts';

const path = join(scratchFolder(), 'weights.csv');

test('every probability reads back as the same float, and every name as text', async () => {
  const powers = Array.from({ length: 30 }, (_, at) => [10 ** -at, 0.9999999 * 10 ** -at, 2 ** (-3 * at)]).flat();
  const spread = fc
    .sample(fc.double({ min: -30, max: 0, noNaN: true }), { seed: 1, numRuns: 300 })
    .map((power) => 10 ** power);
  const phi = Float32Array.from([0, 1, 0.5, ...powers, ...spread]);
  const terms = Array.from({ length: phi.length / 3 }, (_, at) => `1,${at}-β-${'butadiene'.repeat(at % 5)}`);
  const domains = ['=a "b"', 'c'].map((name) => ({ name, terms, phi, topicCount: 3 }));
  const model = new TopicModel(domains, { settings: {}, notices: [] });
  await writeWeights(model, path);
  const rows = Papa.parse(readFileSync(path, 'utf8').trim(), { header: true, dynamicTyping: true }).data;
  expect(rows.map((row) => ({ ...row, probability: Math.fround(row.probability) }))).toEqual(
    model
      .weights()
      .objects()
      .map((row) => ({ ...row, domain: row.domain.replace('=', "'=") })),
  );
});
