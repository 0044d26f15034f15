import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { collect } from '../../dist/compute/tasks.js';
import { withinMemory } from '../../dist/memory/budget.js';
import { openPatents } from '../../dist/index.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';

// Too large to be held in memory: 70 MB, of which the first fifth is from 2000.
const path = join(scratchFolder(), 'many.jsonl');
const line = (_, at) =>
  JSON.stringify({ id: `P${at}`, year: at < 40_000 ? 2000 : 2001, title: 'rotary pump '.repeat(26) });
writeFileSync(path, Array.from({ length: 200_000 }, line).join('\n'));

test('a job that cannot fit is refused from the start of the file, with its estimate and the way out', () => {
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=100' };
  const { status, stdout, stderr } = nuggets(['rank', path], { env });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/some (1[6-9]|20)0,000 patents or more.* heap of 0\.2 GiB.*max-old-space-size=1024.*--years/);
});

test('a filter that keeps only the start of a file is not taken to keep all of it', async () => {
  const cost = { heapPerPatent: 0, perPatent: process.availableMemory() / 100_000, perCharacter: 0, wayOut: '' };
  const source = withinMemory(openPatents(path, { to: 2000, onNotice() {} }), cost);
  expect((await collect(source.batches())).flat()).toHaveLength(40_000);
});
