/** Type checks, completion and hover, by tslab. This reaches into its compiler, so both are pinned exactly. */
import { dirname, join } from 'node:path';
import ts from '@tslab/typescript-for-tslab';
import type * as Tslab from 'tslab/dist/converter.js';
import type * as TslabInspect from 'tslab/dist/inspect.js';
import { groupBy } from '../collections/group-by.js';
import { declareAssigned, EARLIER, markEarlierUses, withoutVariables } from './cell-source.js';
import { findPackage, ownRequire, PACKAGE_ROOT, providedPackages } from './packages.js';
import { faultsOf } from './type-faults.js';

const CELL_TYPES = join(PACKAGE_ROOT, 'kernels', 'cell-types.d.ts');

/** A type error in a cell, with its line from 0. */
export interface TypeFault {
  line: number;
  message: string;
}

/** Knows the types of all that the cells so far have declared. */
export class CellTypes {
  private readonly tslab: typeof Tslab;
  private readonly converter: Tslab.Converter;
  private readonly known = new Set<string>();
  private declarations = '';

  constructor(folder: string) {
    this.tslab = loadTslab(folder);
    this.converter = this.tslab.createConverter();
  }

  /** The cell's type errors. If it has none, later cells know the names that it declares. */
  check(code: string, names: string[]): TypeFault[] {
    const faults = this.convert(code, names);
    // As in Python, any variable of an earlier cell can be given a new value, of any type.
    const declaring = faults.length > 0 ? declareAssigned(code, this.known) : code;
    if (declaring === code) return faults;
    const remaining = this.convert(declaring, names);
    return remaining.length <= faults.length ? remaining : faults;
  }

  /** Makes variables unknown again, which a failed cell never gave a value. */
  forget(names: string[]): void {
    this.declarations = withoutVariables(this.declarations, names);
    names.forEach((name) => this.known.delete(name));
  }

  private convert(code: string, names: string[]): TypeFault[] {
    const marked = markEarlierUses(code, this.known);
    const earlier = marked.names.map((name) => `declare let ${name}${EARLIER}: typeof ${name};\n`);
    const { diagnostics, declOutput = '' } = this.converter.convert(this.declarations + earlier.join(''), marked.code);
    if (diagnostics.length === 0) {
      // tslab writes "undefined" for a cell with a type that cannot be spelled out. Its names stay usable, untyped.
      const untyped = names.map((name) => `declare let ${name}: any;\n`).join('');
      this.declarations = earlier
        .reduce((kept, line) => kept.replace(line, ''), declOutput)
        .replace(/^undefined/, () => untyped);
      names.forEach((name) => this.known.add(name));
    }
    // tslab lists each step of an explanation. The first says what is wrong, and the last why.
    return [...groupBy(diagnostics, ({ start }) => start.offset).values()].map((steps) => ({
      line: steps[0].start.line,
      message: [...new Set([steps[0], steps[steps.length - 1]])]
        .map(({ messageText }) => messageText.replaceAll(EARLIER, ''))
        .join(' '),
    }));
  }

  complete(code: string, position: number): Tslab.CompletionInfo {
    return this.converter.complete(this.declarations, code, position);
  }

  /** The type and doc comment of the name at the position, or else of the function whose brackets it is in. */
  describe(code: string, position: number): string | undefined {
    const { printQuickInfo } = ownRequire('tslab/dist/inspect.js') as typeof TslabInspect;
    for (const at of [position, calledNameAt(code, position)]) {
      const info = at === undefined ? undefined : this.converter.inspect(this.declarations, code, at);
      if (info?.displayParts?.length) return printQuickInfo(info);
    }
    return undefined;
  }

  isComplete(code: string): Tslab.IsCompleteResult {
    return this.tslab.isCompleteCode(code);
  }
}

function calledNameAt(code: string, position: number): number | undefined {
  let found: number | undefined;
  const visit = (node: ts.Node): void => {
    if (node.pos > position || node.end < position) return;
    if (ts.isCallExpression(node) && node.expression.end <= position) found = node.expression.end - 1;
    node.forEachChild(visit);
  };
  // The call may still be open.
  visit(ts.createSourceFile('cell.ts', `${code})`, ts.ScriptTarget.Latest));
  return found;
}

/** tslab takes no options, so it is handed a compiler that applies ours. */
function loadTslab(folder: string): typeof Tslab {
  const compiler = ownRequire.cache[ownRequire.resolve('@tslab/typescript-for-tslab')] as NodeJS.Module;
  // Only the user's own sources are watched. The packages' files do not change, and a system has few watches.
  const { watchFile } = ts.sys as Required<ts.System>;
  const unwatched = { close() {} };
  ts.sys.watchDirectory = () => unwatched;
  ts.sys.watchFile = (path, ...rest) => (/(?<!\.d)\.ts$/.test(path) ? watchFile(path, ...rest) : unwatched);
  compiler.exports = {
    ...ts,
    __esModule: true,
    createWatchCompilerHost: (files: string[], options: ts.CompilerOptions, system: ts.System, ...rest: []) =>
      ts.createWatchCompilerHost([...files, CELL_TYPES], { ...options, ...compilerOptions(folder) }, system, ...rest),
    getPreEmitDiagnosticsOfFiles: (program: ts.Program, [cell]: ts.SourceFile[]) => {
      allowAnyPath(program, cell);
      return faultsOf(program, cell);
    },
    // tslab's own JavaScript is not used: it loses `{ name }` and some forms of `await`.
    visitEachChild: (node: ts.Node) => node,
    transpileModule: () => ({ outputText: '' }),
  };
  try {
    return ownRequire('tslab/dist/converter.js');
  } finally {
    compiler.exports = ts;
  }
}

/**
 * Later cells know a variable by its type's name. The compiler refuses one with a path into `node_modules`, such as
 * Danfo's, since it would not do on another machine. Here it need not.
 */
function allowAnyPath(program: ts.Program, cell: ts.SourceFile): void {
  type Spell = (node: ts.Node, within: ts.Node, flags: number, ...rest: unknown[]) => unknown;
  const checker = program.getTypeChecker() as unknown as { getEmitResolver(file: ts.Node): Record<string, Spell> };
  const resolver = checker.getEmitResolver(cell);
  for (const name of ['createTypeOfDeclaration', 'createReturnTypeOfSignatureDeclaration']) {
    const spell = resolver[name];
    resolver[name] = (node, within, flags, ...rest) =>
      spell(node, within, flags | ts.NodeBuilderFlags.AllowNodeModulesRelativePaths, ...rest);
  }
}

function compilerOptions(folder: string): ts.CompilerOptions {
  const paths = [...providedPackages(folder)].flatMap(([name, root]) => [
    [name, [root]],
    [`${name}/*`, [join(root, '*')]],
  ]);
  const nodeTypes = findPackage('@types/node', findPackage('tslab', folder) as string) as string;
  return {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    paths: Object.fromEntries(paths),
    baseUrl: folder,
    lib: ['lib.es2023.d.ts'],
    types: ['node'],
    typeRoots: [dirname(nodeTypes)],
    allowJs: false,
    checkJs: false,
    disableTopLevelAwait: false,
  };
}
