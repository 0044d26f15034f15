import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from '@jest/globals';
import ts from 'typescript';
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

/** The files that a source file imports or re-exports, also for types alone or on demand. */
function importsOf(file, text = readFileSync(join(root, file), 'utf8')) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts'));
}

test('no file imports itself, however indirectly, even for a type', () => {
  const files = readdirSync(join(root, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => posix.join('src', ...name.split(sep)));
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  expect(findCycle(imports)).toBeNull();

  imports.set('src/run/errors.ts', importsOf('src/run/errors.ts', "import type { Patent } from '../index.js';"));
  expect(findCycle(imports)).toContain('src/run/errors.ts');
});
