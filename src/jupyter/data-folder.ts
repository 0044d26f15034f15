import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { plotlyPath } from '../figures/page.js';
import { findProgram } from '../run/programs.js';
import { writeAtomically } from '../store/atomic.js';
import { hashFile } from '../store/hashes.js';
import { PACKAGE_ROOT } from './packages.js';

export const KERNEL_NAME = 'patent-nuggets';
/** Where `npm run setup` puts Jupyter, and a Node that can load native TensorFlow. */
export const CHECKOUT_ENVIRONMENT = join(PACKAGE_ROOT, '.conda');

const RENDERER = 'patent-nuggets-figures';

/** The program and the script that start the kernel, given a connection file. */
export function kernelCommand(): [node: string, script: string] {
  const node = findProgram(join(CHECKOUT_ENVIRONMENT, 'bin', 'node')) ?? process.execPath;
  return [node, join(PACKAGE_ROOT, 'kernels', 'launch.js')];
}

/** Puts the kernel, and the extension that draws its figures, in one of Jupyter's data folders. */
export async function installInto(dataFolder: string): Promise<void> {
  const kernels = join(PACKAGE_ROOT, 'kernels');
  const readJson = async (path: string): Promise<Record<string, unknown>> => JSON.parse(await readFile(path, 'utf8'));
  const write = (path: string, json: object): Promise<void> =>
    writeAtomically(join(dataFolder, path), (partial) => writeFile(partial, `${JSON.stringify(json, null, 2)}\n`));
  const copy = (path: string, source: string): Promise<void> =>
    writeAtomically(join(dataFolder, path), (partial) => copyFile(source, partial));

  await write(`kernels/${KERNEL_NAME}/kernel.json`, {
    ...(await readJson(join(kernels, KERNEL_NAME, 'kernel.json'))),
    argv: [...kernelCommand(), '{connection_file}'],
  });

  // Browsers keep an extension's files for good, so each version has a folder of its own.
  const { version } = await readJson(join(PACKAGE_ROOT, 'package.json'));
  const renderer = join(kernels, 'figure-renderer.js');
  const edition = `static/${version}-${(await hashFile(renderer)).slice(0, 8)}`;
  const load = `${edition}/remoteEntry.js`;
  await copy(`labextensions/${RENDERER}/${load}`, renderer);
  await copy(`labextensions/${RENDERER}/${edition}/plotly.min.js`, plotlyPath());
  await write(`labextensions/${RENDERER}/package.json`, {
    name: RENDERER,
    version,
    jupyterlab: { mimeExtension: true, _build: { load, mimeExtension: './mimeExtension' } },
  });
}
