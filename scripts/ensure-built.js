// Installs and builds a checkout where either is out of date. It is JavaScript because it runs before any install.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest, node, npm, readJson } from './programs.js';

const SOURCES = ['src', 'assembly', 'scripts'];
const STAMP = 'dist/.sources';

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).every((name) => {
    const installed = `node_modules/${name}/package.json`;
    return existsSync(installed) && readJson(installed).version === packages[`node_modules/${name}`].version;
  });
}

function install() {
  const hadPeers = existsSync('node_modules/@tensorflow/tfjs-node/lib') && existsSync('.conda');
  npm('ci');
  if (hadPeers) node('scripts/setup.js');
}

function digestOfSources() {
  const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)));
  return ['package-lock.json', 'tsconfig.json', ...files.filter((path) => statSync(path).isFile()).sort()]
    .reduce((hash, path) => hash.update(path).update(readFileSync(path)), createHash('sha256'))
    .digest('hex');
}

function build(digest) {
  console.error('Building Patent Nuggets…');
  rmSync('dist', { recursive: true, force: true });
  // Named by its path, because tslab's older compiler also installs a `tsc`.
  node('node_modules/typescript/bin/tsc', '--noCheck');
  for (const script of readdirSync('scripts').filter((name) => name.startsWith('build-'))) {
    node('--import=tsx', `scripts/${script}`);
  }
  chmodSync(manifest.bin.nuggets, 0o755);
  writeFileSync(STAMP, digest);
}

if (!isInstalled()) install();
const digest = digestOfSources();
if (process.argv.includes('--force') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digest) build(digest);
