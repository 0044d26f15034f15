import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { nuggets, scratchFolder } from '../support/helpers.ts';

const cwd = scratchFolder();
const phrases = (line) => nuggets(['phrases', ...line.split(' ')], { cwd });
writeFileSync(
  join(cwd, 'a.csv'),
  'id,abstract,keyphrases\n01,A Heat Pump with a valve.,heat pumps\n02,A valve.,kite\n',
);
writeFileSync(join(cwd, 'b.csv'), 'id,abstract\n03,A valve with a rotor.\n');
writeFileSync(join(cwd, 'gold.txt'), 'valves\n');

test('lists phrases without needing a year, and names the background', () => {
  const { status, stdout, stderr } = phrases('a.csv --top 1');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^id,kind,rank,phrase,lemma,score,field,start,end\n01,,1,Heat Pump,heat pump,0\.\d+,abstract,2,11\n02,/,
  );
  expect(stderr).toMatch(/Background: SpamAssassin/);
});

test('saves statistics, and ranks other patents against them', () => {
  expect(phrases('a.csv --save-statistics a.statistics').status).toBe(0);
  const { stdout } = phrases('b.csv --method kea --statistics a.statistics --top 1 --format jsonl');
  expect(JSON.parse(stdout)).toMatchObject({ id: '03', phrase: 'rotor' });
});

test('judges against a gold list or a column of keyphrases', () => {
  expect(phrases('a.csv --gold gold.txt --method default --top 1,2').stdout).toBe(
    'method,z,precision,recall,patents,patentsWithGold\ndefault,1,0.5,0.5,2,2\ndefault,2,0.75,1,2,2\n',
  );
  expect(phrases('a.csv --keyphrases --method default --top 1').stdout).toMatch(/\ndefault,1,0.5,0.5,0.5,2\n$/);
});

test('never writes over the background', () => {
  const { status, stderr } = phrases('a.csv --background gold.txt --save-statistics gold.txt');
  expect([status, readFileSync(join(cwd, 'gold.txt'), 'utf8')]).toEqual([1, 'valves\n']);
  expect(stderr).toMatch(/is an input/);
});
