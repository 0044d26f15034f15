import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { readPatents, sampleGoldPath, samplePath, sampleTruthPath } from '../../dist/corpus/index.js';
import { root, scratchFolder } from '../support/helpers.ts';

const folder = scratchFolder();
const truth = JSON.parse(readFileSync(sampleTruthPath, 'utf8'));

test('the generator reproduces the committed sample', () => {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/sample/write.ts', folder], { cwd: root });
  const again = (path) => readFileSync(join(folder, basename(path)));
  expect(gunzipSync(again(samplePath)).equals(gunzipSync(readFileSync(samplePath)))).toBe(true);
  expect(JSON.parse(again(sampleTruthPath))).toEqual(truth);
  expect(again(sampleGoldPath).equals(readFileSync(sampleGoldPath))).toBe(true);
});

test('each core patent is the first to use its phrases, and later patents take them up', async () => {
  const patents = (await readPatents(samplePath)).objects();
  expect(patents).toHaveLength(3600);
  expect(truth.corePatents).toHaveLength(18);
  for (const { id, year, introduces } of truth.corePatents) {
    for (const phrase of introduces) {
      const [first, ...later] = patents.filter(({ abstract }) => abstract.includes(phrase));
      expect(first.id).toBe(id);
      expect(later.length).toBeGreaterThan(10);
      expect(later[0].year).toBeGreaterThan(year);
    }
  }
});
