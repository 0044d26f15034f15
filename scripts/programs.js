// What the scripts that run before any install share.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const manifest = readJson('package.json');

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program, or ends the script if it fails. It prints to standard error, which leaves the output to results. */
export function run(program, values, options = {}) {
  const { status, error } = spawnSync(program, values, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) fail(`${[program, ...values].join(' ')} failed. ${error?.message ?? ''}`);
}

export const node = (...values) => run(process.execPath, values);

/** Installs here, whatever flags the npm that started this script was given. */
export function npm(...values) {
  const flags = ['--include=dev', '--ignore-scripts', '--no-global', '--no-dry-run', '--no-audit', '--no-fund'];
  run('npm', [...values, ...flags, '--prefix=.'], { shell: process.platform === 'win32' });
}
