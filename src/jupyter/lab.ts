import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { checkOptions } from '../options/check-options.js';
import { boolean, whole } from '../options/kinds.js';
import { withFlag, type Schema } from '../options/schema.js';
import { startRun, type Run } from '../run/run.js';
import { hashFile } from '../store/hashes.js';
import { OutputFolder } from '../store/output-folder.js';
import { listOurNotebooks, OUR_NOTEBOOKS } from './batch/notebook-file.js';
import { installInto, KERNEL_NAME } from './data-folder.js';
import { buildJupyter, findJupyter } from './find-jupyter.js';

/** It asks to fetch news and looks for updates, and the workbook stays off the network. */
const NEWS = '@jupyterlab/apputils-extension:announcements';

export interface LabOptions {
  /** Default: 8888, or the next free one. */
  port?: number;
  /** Whether to open the page. Default: true. */
  browser?: boolean;
}

export const LAB_OPTIONS: Schema<LabOptions> = {
  port: withFlag(whole('The port', 0, 65_535), '--port <n>', 'on 127.0.0.1 (default: 8888, or the next free one)'),
  browser: withFlag(boolean, '--no-browser', 'print the address without opening it'),
};

/** Runs JupyterLab on a folder, after adding the notebooks that it lacks. Gives Jupyter's exit status. */
export async function runLab(folder: string, options: LabOptions = {}): Promise<number> {
  const { port, browser = true } = checkOptions('runLab', LAB_OPTIONS, options);
  const run = startRun();
  const flags = [
    `--ServerApp.root_dir=${resolve(folder)}`,
    '--ip=127.0.0.1',
    ...(port === undefined ? [] : [`--port=${port}`]),
    ...(browser ? [] : ['--no-browser']),
    ...(process.getuid?.() === 0 ? ['--allow-root'] : []),
  ];
  const program = findJupyter('jupyter-lab') ?? buildJupyter(run);
  await addNotebooks(folder, run);
  return withJupyterSettings(program, async (env, token) => {
    const jupyter = spawn(program, flags, { stdio: ['inherit', 'inherit', 'pipe'], env });
    // Jupyter hides a token that it did not make itself, and the user needs it to open the page by hand.
    createInterface(jupyter.stderr).on('line', (line) =>
      console.error(line.replace('token=...', () => `token=${token}`)),
    );
    // A terminal sends Ctrl-C to Jupyter too, which asks before it stops.
    process.on('SIGINT', () => process.stdin.isTTY || jupyter.kill());
    for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => jupyter.kill());
    return (await once(jupyter, 'exit'))[0] ?? 1;
  });
}

/** Gives `work` the environment variables with which a Jupyter program has the kernel, without changing the user's. */
export async function withJupyterSettings<Output>(
  program: string,
  work: (env: NodeJS.ProcessEnv, token: string) => Promise<Output>,
): Promise<Output> {
  // Only its owner can read this folder. On a command line, everyone could read the token.
  const folder = await mkdtemp(join(tmpdir(), 'nuggets-jupyter-'));
  const token = process.env.JUPYTER_TOKEN || randomBytes(24).toString('hex');
  const first = (name: string, value: string): object => ({
    [name]: [value, process.env[name]].filter(Boolean).join(delimiter),
  });
  try {
    await installInto(folder);
    const settings = JSON.stringify({
      IdentityProvider: { token },
      MappingKernelManager: { default_kernel_name: KERNEL_NAME },
      LabApp: {
        extension_manager: 'readonly',
      },
    });
    for (const app of ['server', 'lab']) await writeFile(join(folder, `jupyter_${app}_config.json`), settings);
    await mkdir(join(folder, 'labconfig'));
    await writeFile(
      join(folder, 'labconfig', 'page_config.json'),
      JSON.stringify({ disabledExtensions: { [NEWS]: true } }),
    );
    const env = {
      ...process.env,
      ...first('PATH', dirname(program)),
      ...first('JUPYTER_PATH', folder),
      ...first('JUPYTER_CONFIG_PATH', folder),
    };
    return await work(env, token);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Copies the package's notebooks, and renews copies that were never changed. Any other holds the user's work. */
export async function addNotebooks(path: string, run: Run): Promise<void> {
  const folder = await OutputFolder.open(path, { writer: 'notebooks' });
  await folder.fill(run, async () => {
    for (const name of await listOurNotebooks()) {
      const ours = join(OUR_NOTEBOOKS, name);
      const isCurrent = (await hashFile(join(path, name)).catch(() => null)) === (await hashFile(ours));
      if (isCurrent || !(await folder.mayReplace(name))) continue;
      await folder.add(name, (copy) => copyFile(ours, copy));
    }
  });
}
