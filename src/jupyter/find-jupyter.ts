import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../run/errors.js';
import { findProgram } from '../run/programs.js';
import type { Run } from '../run/run.js';
import { CHECKOUT_ENVIRONMENT } from './data-folder.js';

const PROGRAMS = process.platform === 'win32' ? 'Scripts' : 'bin';
/** Written last, so that an environment whose making was cut short is made again. */
const FINISHED = '.finished';

const NOTHING_TO_BUILD_WITH = `JupyterLab is not installed, and there is nothing here to install it with. Install one of these, then run this again:
  micromamba, one file that needs no administrator: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
  Python 3.10 or later with venv: https://www.python.org/downloads/ (Debian and Ubuntu: sudo apt install python3-venv)`;

const condaSteps = (tool: string, folder: string): string[][] => [
  [tool, 'create', '--yes', '--prefix', folder, '--override-channels', '--channel', 'conda-forge', 'jupyterlab'],
];

/** The ways to make an environment with JupyterLab, best first: the tool's names, and its commands. */
const BUILDERS = [
  { names: ['micromamba'], steps: condaSteps },
  { names: ['mamba', 'conda'], steps: condaSteps },
  {
    names: ['python3', 'python'],
    steps: (tool: string, folder: string): string[][] => [
      [tool, '-m', 'venv', folder],
      [join(folder, PROGRAMS, 'python'), '-m', 'pip', 'install', 'jupyterlab'],
    ],
  },
];

function privateEnvironment(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'patent-nuggets', 'jupyter');
}

/** One of Jupyter's programs: the user's own, else the checkout's, else the private environment's. */
export function findJupyter(program: string): string | undefined {
  const built = [privateEnvironment()].filter((folder) => existsSync(join(folder, FINISHED)));
  return findProgram(program, ...[CHECKOUT_ENVIRONMENT, ...built].map((folder) => join(folder, PROGRAMS, program)));
}

/** Makes a private environment with the first tool that succeeds, and gives the path of its `jupyter-lab`. */
export function buildJupyter({ notify }: Run): string {
  const folder = privateEnvironment();
  const failed: string[] = [];
  for (const { names, steps } of BUILDERS) {
    const tool = findProgram(...names);
    if (!tool) continue;
    notify('installing-jupyter', { tool: names[0], folder });
    rmSync(folder, { recursive: true, force: true });
    if (steps(tool, folder).every(succeeds)) {
      writeFileSync(join(folder, FINISHED), '');
      return join(folder, PROGRAMS, 'jupyter-lab');
    }
    failed.push(tool);
  }
  if (failed.length === 0) throw new InputError(NOTHING_TO_BUILD_WITH);
  throw new InputError(
    `Installing JupyterLab failed with ${failed.join(' and ')}; the messages above say why. It needs the network, ` +
      'and on Debian and Ubuntu Python needs the package python3-venv. Or install it yourself: pip install jupyterlab',
  );
}

function succeeds([program, ...values]: string[]): boolean {
  const { status, signal } = spawnSync(program, values, { stdio: ['ignore', process.stderr, process.stderr] });
  if (signal === 'SIGINT') throw new InputError('Installing JupyterLab was cancelled.');
  return status === 0;
}
