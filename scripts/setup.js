// Adds what a plain install leaves out: JupyterLab, Valkey, native TensorFlow, Danfo and the library for sentence
// models. See environment.md.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fail, manifest, npm, run } from './programs.js';

const ENVIRONMENT = resolve('.conda');
const PACKAGES = ['nodejs=22', 'jupyterlab', 'nbconvert', 'libtensorflow=2.19.1=cpu*', 'valkey-server'];
const BINDING = resolve('node_modules/@tensorflow/tfjs-node');
const environmentNode = join(ENVIRONMENT, 'bin/node');

const works = (program, ...values) => spawnSync(program, values).status === 0;

function hasEnvironment() {
  const records = join(ENVIRONMENT, 'conda-meta');
  const installed = existsSync(records) ? readdirSync(records) : [];
  return PACKAGES.every((spec) => installed.some((record) => new RegExp(`^${spec.split('=')[0]}-\\d`).test(record)));
}

function createEnvironment() {
  const tool = ['micromamba', 'mamba', 'conda'].find((name) => works(name, '--version'));
  if (!tool) {
    fail(
      'This needs micromamba, mamba or conda, and none is on PATH. micromamba is one file and needs no administrator:\n' +
        'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
  }
  const action = existsSync(join(ENVIRONMENT, 'conda-meta')) ? 'install' : 'create';
  run(tool, [action, '--yes', '--prefix', ENVIRONMENT, '--override-channels', '--channel', 'conda-forge', ...PACKAGES]);
}

/** Stands in for the install script of tfjs-node, which downloads its binaries from outside the registry. */
function buildBinding() {
  mkdirSync(join(BINDING, 'deps'), { recursive: true });
  for (const folder of ['include', 'lib']) {
    rmSync(join(BINDING, 'deps', folder), { recursive: true, force: true });
    symlinkSync(join(ENVIRONMENT, folder), join(BINDING, 'deps', folder));
  }
  const gyp = join(ENVIRONMENT, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js');
  const settings = ['--module_name=tfjs_binding', `--module_path=${BINDING}/lib/napi-v8`, '--napi_build_version=8'];
  const env = {
    ...process.env,
    PATH: `${join(ENVIRONMENT, 'bin')}${delimiter}${process.env.PATH}`,
    npm_config_nodedir: ENVIRONMENT,
    PYTHONWARNINGS: 'ignore',
  };
  run(environmentNode, [gyp, 'rebuild', '--silent', ...settings], { cwd: BINDING, env });
}

const peers = Object.keys(manifest.peerDependencies);
const loadPeers = ['--no-deprecation', '--eval', peers.map((name) => `require('${name}');`).join('')];

if (!hasEnvironment()) createEnvironment();
// Jupyter's own scripts would otherwise be read as ES modules, like the checkout around them.
writeFileSync(join(ENVIRONMENT, 'package.json'), '{ "type": "commonjs" }\n');
if (!works(environmentNode, ...loadPeers)) {
  // Without --save-prod npm still takes them for optional peers, and leaves them out.
  npm(
    'install',
    '--save-prod',
    '--no-save',
    '--loglevel=error',
    ...peers.map((name) => `${name}@${manifest.peerDependencies[name]}`),
  );
  buildBinding();
  run(environmentNode, loadPeers, { env: { ...process.env, TF_CPP_MIN_LOG_LEVEL: '2' } });
}
console.error(
  'Ready. `npm run lab` uses all of it. Elsewhere, native TensorFlow and Danfo need .conda/bin first on PATH.',
);
