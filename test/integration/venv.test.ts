import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { startLab } from '../jupyter/lab-session.ts';
import { scratchFolder, testWith } from '../support/helpers.ts';
import { installBare } from './bare-install.ts';

const INSTALLING_MS = 600_000;
const python = spawnSync('python3', ['-c', 'import ensurepip, sys; print(sys.executable)'], { encoding: 'utf8' });
/** These download about 60 MB, which a plain `npm test` does not do. */
const test = testWith(
  'JupyterLab from pip, which only NUGGETS_REQUIRE_EXTRAS fetches,',
  python.status === 0 && process.env.NUGGETS_REQUIRE_EXTRAS,
);

const home = scratchFolder();
const environment = join(home, 'patent-nuggets/jupyter');
let bare;

test(
  'on a machine with Python alone, lab installs JupyterLab and serves it with the kernel and the notebooks',
  async () => {
    bare = installBare(home);
    mkdirSync(join(home, 'bin'));
    symlinkSync(python.stdout.trim(), join(home, 'bin/python3'));
    const env = { PATH: join(home, 'bin'), XDG_CACHE_HOME: home, PIP_COMPILE: 'no' };
    const lab = await startLab(join(home, 'work'), home, { main: bare.main, env });
    try {
      const get = async (path) => (await fetch(new URL(path + lab.url.search, lab.url))).text();
      expect(JSON.parse(await get('/api/kernelspecs')).default).toBe('patent-nuggets');
      expect(await get('/api/contents')).toContain('01-core-patents.ipynb');
      expect(await get('/lab')).toContain('patent-nuggets-figures');
    } finally {
      await lab.stop();
    }
  },
  INSTALLING_MS,
);

test(
  'there, papermill with the plug-in sets parameters of every kind',
  () => {
    const run = (program, ...values) => {
      const env = { ...bare.env, JUPYTER_DATA_DIR: join(home, 'data'), JUPYTER_RUNTIME_DIR: join(home, 'runtime') };
      const { status, stdout, stderr } = spawnSync(join(environment, 'bin', program), values, {
        cwd: home,
        env,
        encoding: 'utf8',
      });
      if (status !== 0) throw new Error(stderr);
      return stdout + stderr;
    };
    run('pip', 'install', '--quiet', '--no-compile', join(bare.installed, 'kernels/papermill'));
    expect(bare.nuggets('kernel', 'install', '--prefix', environment).status).toBe(0);
    const ours = JSON.parse(readFileSync(join(bare.installed, 'notebooks/01-core-patents.ipynb'), 'utf8'));
    const cell = (source, at) => ({
      ...{ id: `c${at}`, cell_type: 'code', source, outputs: [], execution_count: null },
      metadata: { tags: at === 0 ? ['parameters'] : [] },
    });
    const cells = [
      "const data = 'a';\nconst seed = 1; // Any whole number.\nconst span: [number, number] | undefined = undefined;",
      'const [first, last]: [number, number] = span ?? [0, 0];\n`${data} ${seed + 1} ${last - first}`',
    ].map(cell);
    writeFileSync(join(home, 'in.ipynb'), JSON.stringify({ ...ours, cells }));
    const values = ['-p', 'data', 'C:\\"é😀', '-p', 'seed', '41', '-y', 'span: [2000, 2010]'];
    run('papermill', 'in.ipynb', 'out.ipynb', ...values);
    expect(() => run('papermill', 'in.ipynb', 'no.ipynb', '-p', 'sed', '1')).toThrow('no parameter "sed"');
    const { outputs } = JSON.parse(readFileSync(join(home, 'out.ipynb'), 'utf8')).cells.at(-1);
    expect(outputs[0].data['text/plain']).toEqual(['C:\\"é😀 42 10']);
    expect(run('papermill', '--help-notebook', 'in.ipynb')).toMatch(/seed: [^]*Any whole number/);
  },
  INSTALLING_MS,
);
