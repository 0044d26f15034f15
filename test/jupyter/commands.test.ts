import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { buildJupyter } from '../../dist/jupyter/find-jupyter.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';

const scratch = scratchFolder();
afterEach(() => jest.restoreAllMocks());

/** A machine whose only programs are these shell scripts. */
function machineWith(name, programs) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [program, script] of Object.entries(programs)) {
    writeFileSync(join(folder, program), `#!/bin/sh\nPATH=/bin:/usr/bin\n${script}\n`, { mode: 0o755 });
  }
  return { PATH: folder, XDG_CACHE_HOME: folder };
}

test('kernel install asks Jupyter where kernels go, and names programs that exist', () => {
  const data = join(scratch, 'data');
  expect(nuggets(['kernel', 'install'], { env: machineWith('own', { jupyter: `echo '${data}'` }) }).status).toBe(0);
  const { argv, display_name } = JSON.parse(readFileSync(join(data, 'kernels/patent-nuggets/kernel.json'), 'utf8'));
  expect(display_name).toBe('Patent Nuggets (TypeScript)');
  expect(argv.slice(0, 2).map(existsSync)).toEqual([true, true]);
});

test("lab prefers the user's Jupyter, keeps the token off its command line and passes on its status", () => {
  const env = machineWith('lab', { 'jupyter-lab': 'echo "$@"; exit 3' });
  const { stdout, status } = nuggets(['lab', join(scratch, 'notebooks')], { env });
  expect(stdout).toContain('--ip=127.0.0.1');
  expect(stdout).not.toMatch(/token/i);
  expect(status).toBe(3);
});

test("where conda fails, the private environment is made with Python's venv", () => {
  const python3 =
    'if [ "$2" = venv ]; then mkdir -p "$3/bin" && cp "$0" "$3/bin/python"; else touch "${0%/*}/jupyter-lab"; fi';
  jest.replaceProperty(process, 'env', machineWith('venv', { conda: 'exit 1', python3 }));
  expect(existsSync(buildJupyter({ notify() {} }))).toBe(true);
});

test('with nothing to build it with, the message says what to install', () => {
  jest.replaceProperty(process, 'env', machineWith('bare', {}));
  expect(() => buildJupyter({ notify() {} })).toThrow(/micromamba[^]*python3-venv/);
});
