import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readPatents } from '../../dist/index.js';
import { nuggets, root, scratchFolder } from '../support/helpers.ts';

const cwd = scratchFolder();
const hashed = (folder, name) => ({
  name,
  sha256: createHash('sha256')
    .update(readFileSync(join(cwd, folder, name)))
    .digest('hex'),
});

test("analyze's manifest has its input, options and files, and is never read as patents", async () => {
  writeFileSync(join(cwd, 'two.csv'), 'id,year,title\n1,2001,Rotor blade for a turbine\n2,2002,Wind turbine gearbox\n');
  expect(nuggets(['analyze', 'two.csv', '--years', '2000-2005', '--seed', '7', '--out', 'out'], { cwd }).status).toBe(
    0,
  );
  const manifest = JSON.parse(readFileSync(join(cwd, 'out/manifest.json'), 'utf8'));
  expect(manifest).toMatchObject({
    command: 'analyze',
    seed: 7,
    inputs: [hashed('.', 'two.csv')],
    options: { reading: { from: 2000, to: 2005 } },
  });
  expect(manifest.files).toContainEqual(hashed('out', 'report.html'));
  expect(JSON.stringify(manifest)).not.toContain(cwd);

  for (const { name } of manifest.files) rmSync(join(cwd, 'out', name));
  writeFileSync(join(cwd, 'out/one.csv'), 'id,year,abstract\n1,2001,A rotor blade\n');
  const { about } = await readPatents(join(cwd, 'out'));
  expect(about.notices).toEqual([]);
});

test('CITATION.cff names the version of the package', () => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  expect(readFileSync(join(root, 'CITATION.cff'), 'utf8')).toContain(`\nversion: ${version}\n`);
});
