import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from '../support/helpers.ts';

/** Runs `nuggets lab` on a free port of the loopback, with Jupyter's settings and state kept under `home`. */
export async function startLab(folder, home, { main = join(root, 'dist/cli/main.js'), env: given } = {}) {
  const env = { ...process.env, ...given };
  for (const kind of ['CONFIG', 'DATA', 'RUNTIME']) env[`JUPYTER_${kind}_DIR`] = join(home, kind.toLowerCase());
  const lab = spawn(process.execPath, [main, 'lab', folder, '--no-browser', '--port', '0'], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(lab, 'exit');
  let log = '';
  const url = await new Promise((resolve, reject) => {
    lab.stderr.on('data', (text) => {
      const found = /http:\/\/127\.0\.0\.1:[1-9]\d*\/lab\?token=\w{48}\s/.exec((log += text));
      if (found) resolve(new URL(found[0]));
    });
    void exited.then(() => reject(new Error(log)));
  });
  return { url, stop: () => (lab.kill(), exited) };
}
