import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { nuggets, scratchFolder, sharedData, testWithData } from '../support/helpers.ts';
import { rankById, syntheticPatents } from './support.ts';

const folder = scratchFolder();
const field = syntheticPatents(120).map((patent, at) => ({ ...patent, assignee: at % 40 === 5 ? 'Acme' : 'Other' }));

function fileOf(name, patents) {
  writeFileSync(join(folder, name), patents.map((patent) => JSON.stringify(patent)).join('\n'));
  return join(folder, name);
}

function rank(...args) {
  const { status, stdout, stderr } = nuggets(['rank', ...args, '--format', 'jsonl']);
  if (status !== 0) throw new Error(stderr);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const fieldFile = fileOf('field.jsonl', field);

test('filters choose the portfolio and leave the reference whole', async () => {
  const all = Object.values(await rankById(field));
  const expected = all.filter(({ assignee }) => assignee === 'Acme').slice(0, 2);
  expect(rank(fieldFile, '--assignee', 'Acme', '--reference', fieldFile, '--top', '2')).toEqual(expected);
});

test('a saved model scores a single patent', () => {
  const model = join(folder, 'field.model');
  expect(nuggets(['topics', fieldFile, '--save', model]).status).toBe(0);
  const rows = rank(fileOf('one.jsonl', [field[5]]), '--model', model, '--method', 'BR', '--sigma', '2');
  expect(rows).toMatchObject([{ id: 'P5', percentile: 0.5, reason: null }]);
});

test('three patents end with a message and no stack trace', () => {
  const { status, stdout, stderr } = nuggets(['rank', fileOf('three.jsonl', field.slice(0, 3))]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^nuggets: Cannot rank three.jsonl: too few patents.*\n$/);
});

testWithData('corpora/ferrofluids-us.jsonl.gz')('every patent of a real corpus gets a score', () => {
  const rows = rank(sharedData('corpora/ferrofluids-us.jsonl.gz'));
  expect(rows.filter(({ score }) => Number.isFinite(score))).toHaveLength(694);
});

test('a file of stop words is not written over', () => {
  const path = join(folder, 'stop.csv');
  writeFileSync(path, 'the');
  expect(nuggets(['rank', fieldFile, '--stopwords', path, '--out', path]).stderr).toMatch(/is an input/);
  expect(readFileSync(path, 'utf8')).toBe('the');
});

test('a setting that a saved model has fixed gets a notice', () => {
  const model = join(folder, 'fixed.model');
  nuggets(['topics', fieldFile, '--save', model]);
  expect(nuggets(['rank', fieldFile, '--model', model, '--topics', '7']).stderr).toMatch(/no effect: --topics/);
});
