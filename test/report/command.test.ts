import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { analyze, writeReport } from '../../dist/index.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';
import { quietly } from './support.ts';

const cwd = scratchFolder();
const read = (...path) => readFileSync(join(cwd, ...path), 'utf8');
const filesIn = (folder) => readdirSync(join(cwd, folder)).sort();
const TWO_TITLES = 'id,title\n1,Rotor blade for a wind turbine\n2,Wind turbine gearbox\n';

test('with no file it reports on the sample; a later run leaves none of its tables, unless the user changed them', () => {
  const sample = nuggets(['analyze'], { cwd });
  expect(sample.status).toBe(0);
  expect(sample.stderr).toMatch(/synthetic sample[^]*better than chance[^]*nuggets-out.report\.html/);
  const idsOf = (csv) =>
    csv
      .trim()
      .split('\n')
      .slice(1, 11)
      .map((line) => line.split(',')[0]);
  expect(idsOf(sample.stdout)).toEqual(idsOf(read('nuggets-out', 'core-patents.csv')));
  expect(idsOf(sample.stdout)).toHaveLength(10);
  expect(filesIn('nuggets-out').filter((file) => file.endsWith('.csv'))).toHaveLength(9);
  expect(read('nuggets-out', 'report.html')).toContain('Synthetic data');

  writeFileSync(join(cwd, 'nuggets-out/companies.csv'), 'my own notes');
  writeFileSync(join(cwd, 'two.csv'), TWO_TITLES);
  const small = nuggets(['analyze', 'two.csv'], { cwd });
  expect(small.status).toBe(0);
  expect(filesIn('nuggets-out')).toEqual(['.tables.sha256', 'catchphrases.csv', 'companies.csv', 'report.html']);
  expect(read('nuggets-out', 'companies.csv')).toBe('my own notes');
  for (const text of [small.stderr, read('nuggets-out', 'report.html')]) {
    expect(text).toContain('Skipped the ranking of core patents');
    expect(text).toContain('too few patents');
    expect(text).not.toMatch(/synthetic/i);
  }
});

test('an input is never written over', () => {
  mkdirSync(join(cwd, 'own'));
  writeFileSync(join(cwd, 'own/topics.csv'), TWO_TITLES);
  const { status, stderr } = nuggets(['analyze', 'own/topics.csv', '--out', 'own'], { cwd });
  expect([status, filesIn('own'), read('own', 'topics.csv')]).toEqual([1, ['topics.csv'], TWO_TITLES]);
  expect(stderr).toContain('is an input');
});

test('a file that cannot be read ends in a message and no report', () => {
  const { status, stderr } = nuggets(['analyze', 'absent.csv', '--out', 'none'], { cwd });
  expect([status, filesIn('none')]).toEqual([1, []]);
  expect(stderr).toMatch(/^nuggets: .*absent\.csv.*\n$/);
});

test('a failure while writing leaves the earlier report whole', async () => {
  const analysis = await analyze([{ id: '1', title: 'Wind turbine gearbox' }], quietly);
  await writeReport(analysis, join(cwd, 'kept'));
  const contents = () => filesIn('kept').map((file) => [file, read('kept', file)]);
  const before = contents();
  const failing = { ...analysis, about: { ...analysis.about, notices: ['changed'] }, trends: { numRows: () => 1 } };
  await expect(writeReport(failing, join(cwd, 'kept'))).rejects.toThrow('table');
  expect(contents()).toEqual(before);
});
