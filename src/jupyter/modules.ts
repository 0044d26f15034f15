import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import ts from '@tslab/typescript-for-tslab';
import { providedPackages, requireFrom } from './packages.js';

type Exports = Record<string, unknown>;

/** Gives the function that loads the imports of a cell, or of a user's TypeScript file, in this folder. */
export function createLoader(folder: string): (specifier: string) => Exports {
  const require = requireFrom(folder);
  const provided = providedPackages(folder);
  return (specifier) => {
    const source = specifier.startsWith('.') ? resolve(folder, specifier).replace(/(\.[jt]s)?$/, '.ts') : undefined;
    if (source && ts.sys.fileExists(source)) return loadTypeScript(source);
    return require(provided.get(specifier) ?? specifier);
  };
}

/** A module as `import * as` gives it: a CommonJS module is also its own default export. */
export function toNamespace(module: Exports): Exports {
  const isEsm = module?.__esModule || (module as { [Symbol.toStringTag]?: string })?.[Symbol.toStringTag] === 'Module';
  if (isEsm && 'default' in module) return module;
  return new Proxy(Object(module), { get: (target, key) => (key === 'default' ? module : target[key]) });
}

const sources = new Map<string, { text: string; exports: Exports }>();

/** Loads the file again whenever it has changed, so that an edit needs no restart. */
function loadTypeScript(path: string): Exports {
  const text = readFileSync(path, 'utf8');
  const known = sources.get(path);
  if (known?.text === text) return known.exports;
  const exports = {};
  const code = ts.transpile(text, {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2022,
    esModuleInterop: true,
  });
  sources.set(path, { text, exports });
  try {
    compileFunction(code, ['exports', 'require'], { filename: path })(exports, createLoader(dirname(path)));
  } catch (error) {
    sources.delete(path);
    throw error;
  }
  return exports;
}
