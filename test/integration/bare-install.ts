import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../support/helpers.ts';

/** Lays out in a folder what `npm install` gives: the published files, with no optional peer and no Jupyter. */
export function installBare(folder) {
  const { files, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const [ours, theirs] = [root, folder].map((path) => join(path, 'node_modules'));
  const packages = readdirSync(ours).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(ours, name)).map((inner) => `${name}/${inner}`) : name,
  );
  for (const name of packages.filter((name) => !(name in peerDependencies))) {
    mkdirSync(dirname(join(theirs, name)), { recursive: true });
    symlinkSync(join(ours, name), join(theirs, name));
  }
  const installed = join(theirs, 'patent-nuggets');
  for (const name of [...files, 'package.json']) cpSync(join(root, name), join(installed, name), { recursive: true });
  const main = join(installed, 'dist/cli/main.js');
  const env = { ...process.env, NUGGETS_CHROMIUM: 'none', NUGGETS_BACKEND: '', NODE_PATH: '' };
  const node = (...values) => spawnSync(process.execPath, values, { cwd: folder, env, encoding: 'utf8' });
  return { installed, main, env, node, nuggets: (...values) => node(main, ...values) };
}
