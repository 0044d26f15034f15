import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import ts from '@tslab/typescript-for-tslab';
import { loadRepaired } from '../tables/danfo-repairs.js';
import { providedPackages, requireFrom } from './packages.js';

type Exports = Record<string, unknown>;

/** Gives the function that loads the imports of a cell, or of a user's TypeScript file, in this folder. */
export function createLoader(folder: string): (specifier: string) => Exports {
  const require = requireFrom(folder);
  const provided = providedPackages(folder);
  return (specifier) => {
    const source = specifier.startsWith('.') ? resolve(folder, specifier).replace(/(\.[jt]s)?$/, '.ts') : undefined;
    if (source && ts.sys.fileExists(source)) return loadTypeScript(source);
    if (specifier === 'danfojs-node') return loadRepaired(require, provided.get(specifier));
    return require(provided.get(specifier) ?? specifier);
  };
}

/** A module as `import * as` gives it: a CommonJS module is also its own default export. */
export function toNamespace(module: Exports): Exports {
  const isEsm = module?.__esModule || (module as { [Symbol.toStringTag]?: string })?.[Symbol.toStringTag] === 'Module';
  if (isEsm && 'default' in module) return module;
  return new Proxy(Object(module), { get: (target, key) => (key === 'default' ? module : target[key]) });
}

const sources = new Map<string, { text: string; map: SourceMap; exports?: Exports }>();

/** The line of a user's TypeScript file behind a place in its JavaScript, all from 0. */
export function placeInModule(path: string, line: number, column: number): { line: number; text?: string } | undefined {
  const source = sources.get(path);
  const { originalLine } = (source?.map.findEntry(line, column) ?? {}) as { originalLine?: number };
  return originalLine === undefined ? undefined : { line: originalLine, text: source?.text.split('\n')[originalLine] };
}

/** Once a file has changed, all are loaded again, as any may import it. So an edit needs no restart. */
function loadTypeScript(path: string): Exports {
  if ([...sources].some(([known, { text }]) => ts.sys.readFile(known) !== text)) sources.clear();
  const loaded = sources.get(path)?.exports;
  if (loaded) return loaded;
  const text = ts.sys.readFile(path) as string;
  const { outputText: code, sourceMapText = '' } = ts.transpileModule(text, {
    compilerOptions: {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      esModuleInterop: true,
      sourceMap: true,
    },
  });
  const exports = {};
  const source = { text, map: new SourceMap(JSON.parse(sourceMapText)) };
  sources.set(path, { ...source, exports });
  try {
    compileFunction(code, ['exports', 'require'], { filename: path })(exports, createLoader(dirname(path)));
  } catch (error) {
    sources.set(path, source);
    throw error;
  }
  return exports;
}
