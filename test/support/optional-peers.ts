import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../dist/run/programs.js';
import { root } from './helpers.ts';

/** The Node of `npm run setup`, which can load its libtensorflow. */
const node = findProgram(join(root, '.conda/bin/node')) ?? process.execPath;

export const hasPeers = ['@tensorflow/tfjs-node/lib', 'danfojs-node'].every((name) =>
  existsSync(join(root, 'node_modules', name)),
);

/** What the body of an async function returns, as JSON, in a process of that Node with the package as `nuggets`. */
export function evaluateWithPeers(body, env = {}) {
  const script = `import('patent-nuggets').then(async (nuggets) => { ${body} }).then((value) => console.log(JSON.stringify(value)))`;
  const options = { cwd: root, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(node, ['--eval', script], options);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
