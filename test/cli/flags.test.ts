import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { STOP_WORD_FLAGS } from '../../dist/cli/stop-words.js';
import { setRunDefaults } from '../../dist/run/run.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';

const cwd = scratchFolder();
const abstracts = ['The filters trap carbon dioxide in a carbon bed.', 'A filter and a pump move carbon dioxide.'];
const rows = Array.from(
  { length: 24 },
  (_, at) => `${at},${2001 + (at % 4)},${abstracts[at % 2]},Acme ${at % 2 ? 'Inc' : 'Inc.'}`,
);
writeFileSync(join(cwd, 'a.csv'), ['id,year,abstract,assignee', ...rows].join('\n'));
const run = (line) => nuggets(line.split(' '), { cwd });

function termsOf(flags) {
  expect(run(`topics a.csv --topics 2 --weights weights.csv ${flags}`).status).toBe(0);
  const lines = readFileSync(join(cwd, 'weights.csv'), 'utf8').trim().split('\n');
  return lines.slice(1).map((line) => line.split(',')[1]);
}

test.each([
  ['rank a.csv --sigma wide', 2, /--sigma.*must be a number/],
  ['rank a.csv --sigma 0', 1, /^nuggets: --sigma: .*above 0/],
  ['rank a.csv --top 0', 1, /^nuggets: --top: /],
  ['topics a.csv --engine gibs', 1, /^nuggets: --engine: .*gibbs/],
  ['topics a.csv --trend up', 2, /--trend/],
  ['evaluate a.csv --filter maybe', 2, /--filter/],
  ['evaluate a.csv --table diagnosis --sigmas 1,2', 1, /one value of --sigmas/],
  ['phrases a.csv --top many', 2, /--top/],
  ['phrases a.csv --top 200%', 1, /--top/],
  ['companies a.csv --span 2006', 2, /--span/],
  ['companies a.csv --save names', 2, /--save.*TABLE=FILE/],
  ['convert a.csv --years soon', 2, /--years/],
  ['analyze a.csv --threads 0', 1, /^nuggets: --threads: /],
])('%s ends with status %d, and names the flag', (line, expected, message) => {
  const { status, stderr } = run(line);
  expect([status, stderr]).toEqual([expected, expect.stringMatching(message)]);
});

test('a notice advises a flag only where the running command has it', () => {
  const [own, within] = ['companies a.csv', 'analyze a.csv'].map((line) => run(line).stderr);
  expect(own).toMatch(/for want of patents.*--min-patents/);
  expect(within).toMatch(/for want of patents/);
  expect(within).not.toMatch(/min-?patents/i);
  expect(within).toContain('--names');
  expect(readFileSync(join(cwd, 'nuggets-out', 'report.html'), 'utf8')).not.toMatch(/Change them with/);
});

test('a notice of an option that the method does not read names its flag', () => {
  expect(run('rank a.csv --min-df 3').stderr).toContain('ignores --min-df,');
  expect(run('rank a.csv --years-ahead 3').stderr).toContain('ignores --years-ahead, which is a setting of Kelly.');
});

test('--no-lemmas keeps words as written, and without it the preset still decides', () => {
  expect(termsOf('--seed 1')).not.toContain('filters');
  expect(termsOf('--no-lemmas')).toContain('filters');
  expect(termsOf('--preset paper')).toContain('filters');
});

test('a phrase on a line of --stopwords goes whole', () => {
  writeFileSync(join(cwd, 'stop.txt'), 'carbon dioxide\r\npump\r\n');
  const terms = termsOf('--stopwords stop.txt');
  expect(['carbon', 'dioxide', 'pump'].filter((word) => terms.includes(word))).toEqual(['carbon']);
});

test.each([
  ['a, b;c,"d e"', ['a', 'b', 'c', 'd e']],
  ['a b c d e f\n', [...'abcdef']],
  ['a b c d e f g h\ni j', [...'abcdefghij']],
  ['a b c d e f\ng\nh', ['a b c d e f', 'g', 'h']],
  ['\ufeff\n', []],
])('the stop words of %j', async (text, expected) => {
  setRunDefaults({ onNotice() {} });
  writeFileSync(join(cwd, 'words.txt'), text);
  expect(await STOP_WORD_FLAGS.stopWords.load(join(cwd, 'words.txt'))).toEqual(expected);
});
