import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { root } from '../support/helpers.ts';

/** A chain of imports that returns to its first file, or null. */
function findCycle(imports) {
  const cleared = new Set();
  function visit(file, chain) {
    if (chain.includes(file)) return [...chain.slice(chain.indexOf(file)), file];
    if (cleared.has(file)) return null;
    for (const next of imports.get(file) ?? []) {
      const cycle = visit(next, [...chain, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
    return null;
  }
  return [...imports.keys()].reduce((cycle, file) => cycle ?? visit(file, []), null);
}

test('no file imports itself at run time, however indirectly', async () => {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/**/*.ts'],
    outdir: join(root, 'unwritten'),
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    metafile: true,
    logLevel: 'error',
  });
  const imports = new Map(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [file, imports.map(({ path }) => path)]),
  );
  expect(findCycle(imports)).toBeNull();

  imports.get('src/run/errors.ts').push('src/index.ts');
  expect(findCycle(imports)).toContain('src/run/errors.ts');
});
