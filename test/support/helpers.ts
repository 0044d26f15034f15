import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, test } from '@jest/globals';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/** A path in the real data sets, which are kept outside the repository, in the folder `NUGGETS_DATA`. */
export const sharedData = (path) => join(process.env.NUGGETS_DATA ?? join(root, '../shared/data'), path);

function skipping(reason) {
  process.stderr.write(`Skipping: ${reason}\n`);
  return test.skip;
}

/** `test`, or `test.skip` with a message where the real data sets are absent. */
export const testWithData = (path) => (existsSync(sharedData(path)) ? test : skipping(`no ${path} in NUGGETS_DATA`));

/** `test`, or `test.skip` with a message where an optional tool is absent. `.ci/run` lets none be absent. */
export function testWith(tool, present) {
  if (present) return test;
  if (process.env.NUGGETS_REQUIRE_EXTRAS) throw new Error(`${tool} is missing: run \`npm run setup\``);
  return skipping(`${tool} is not installed (npm run setup)`);
}

/** A new folder that is removed after the tests. Call it at the top of a file or of a `describe`. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nuggets-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command and gives `{ status, stdout, stderr }`. */
export const nuggets = (args, options = {}) =>
  spawnSync(process.execPath, [join(root, 'dist/cli/main.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
