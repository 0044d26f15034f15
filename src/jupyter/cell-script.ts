/** Turns a cell of TypeScript into the body of an async function, whose top-level names live outside it. */
import { SourceMap } from 'node:module';
import ts from '@tslab/typescript-for-tslab';

/** The name under which a cell's script finds its `Hooks`. */
export const HOOKS = '__notebook';

/** What a cell's script calls. */
export interface Hooks {
  load(specifier: string): object;
  /** Throws once the user has interrupted. Every loop calls it. */
  check(): void;
  /** The same value, unless reading this property of it would mislead. */
  reading(value: unknown, name: string): unknown;
  /** The same promise, but rejected when the user interrupts. Every `await` goes through it, with its place. */
  until(value: unknown, label: string, line: number): unknown;
}

export interface CellScript {
  /** Returns its last expression's value in an array. */
  body: string;
  /** What it assigns without declaring. */
  names: string[];
  /** The line of the cell behind a place in the body, all from 0. */
  sourceLine(line: number, column: number): number | undefined;
}

/** Passes a value through the hook `until`, as standing at a place in the cell. */
type Until = (value: ts.Expression, place: ts.Node) => ts.Expression;

const make = ts.factory;

/** `label` is the cell's name in stack traces. */
export function compileCell(code: string, label: string): CellScript {
  const names = new Set<string>();
  const until: Until = (value, place) => {
    const line = code.slice(0, ts.getOriginalNode(place).getStart()).split('\n').length - 1;
    return callHook('until', value, make.createStringLiteral(label), make.createNumericLiteral(line));
  };
  const { outputText, sourceMapText = '' } = ts.transpileModule(`${code}\nexport {};`, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      verbatimModuleSyntax: true,
      sourceMap: true,
    },
    transformers: { after: [(context) => addHooks(context, until), () => (file) => toBody(file, names, until)] },
  });
  const map = new SourceMap(JSON.parse(sourceMapText));
  return {
    body: outputText.replace(/\/\/# sourceMappingURL=.*$/, ''),
    names: [...names],
    sourceLine: (line, column) => (map.findEntry(line, column) as { originalLine?: number }).originalLine,
  };
}

function callHook(name: keyof Hooks, ...values: ts.Expression[]): ts.Expression {
  return make.createCallExpression(make.createPropertyAccessExpression(make.createIdentifier(HOOKS), name), [], values);
}

function addHooks(context: ts.TransformationContext, until: Until): ts.Transformer<ts.SourceFile> {
  const visit = (original: ts.Node): ts.Node => {
    const loopBody = ts.isIterationStatement(original, false) ? original.statement : undefined;
    const checked = (body: ts.Node): ts.Node =>
      make.createBlock([make.createExpressionStatement(callHook('check')), visit(body) as ts.Statement]);
    const node = ts.visitEachChild(original, (child) => (child === loopBody ? checked(child) : visit(child)), context);
    const name = watchedName(original);
    if (name !== undefined) {
      const key = make.createStringLiteral(name);
      const owner = callHook('reading', (node as ts.ElementAccessExpression).expression, key);
      return ts.setSourceMapRange(
        make.createElementAccessExpression(ts.setSourceMapRange(owner, original), key),
        original,
      );
    }
    if (ts.isAwaitExpression(node)) return make.updateAwaitExpression(node, until(node.expression, node));
    if (!ts.isCallExpression(node) || node.expression.kind !== ts.SyntaxKind.ImportKeyword) return node;
    const asynchronous = [make.createModifier(ts.SyntaxKind.AsyncKeyword)];
    const load = make.createArrowFunction(
      asynchronous,
      [],
      [],
      undefined,
      undefined,
      callHook('load', node.arguments[0]),
    );
    return make.createCallExpression(load, [], []);
  };
  return (file) => visit(file) as ts.SourceFile;
}

/** The name in `value.column(…)`, or in `value['name']` outside functions, whose source Arquero may read. */
function watchedName(node: ts.Node): string | undefined {
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return undefined;
  const { parent } = ts.getOriginalNode(node);
  if (!parent || ts.isOptionalChain(node) || node.expression.kind === ts.SyntaxKind.SuperKeyword) return undefined;
  if (ts.isPropertyAccessExpression(node)) {
    const isCalled = ts.isCallExpression(parent) && parent.expression === ts.getOriginalNode(node);
    return isCalled && node.name.text === 'column' ? 'column' : undefined;
  }
  const isSet = ts.isBinaryExpression(parent) && isAssignment(parent) && parent.left === ts.getOriginalNode(node);
  const key = node.argumentExpression;
  const isLiteral = ts.isStringLiteralLike(key);
  return isLiteral && !isSet && !ts.findAncestor(parent, ts.isFunctionLike) ? key.text : undefined;
}

function toBody(file: ts.SourceFile, names: Set<string>, until: Until): ts.SourceFile {
  const assign = (target: ts.BindingName, value: ts.Expression, place: ts.Node): ts.Statement => {
    namesIn(target).forEach((name) => names.add(name));
    return ts.setSourceMapRange(make.createExpressionStatement(assignment(target, value)), place);
  };
  const statements = file.statements.filter((node) => !ts.isExportDeclaration(node) && !isErased(node));
  const hoisted: ts.Statement[] = statements.filter(
    (node) => ts.isImportDeclaration(node) || ts.isFunctionDeclaration(node),
  );
  const body = [...hoisted, ...statements.filter((node) => !hoisted.includes(node))].flatMap((node) => {
    if (node === statements.at(-1) && ts.isExpressionStatement(node) && !isAssignment(node.expression)) {
      return make.createReturnStatement(make.createArrayLiteralExpression([until(node.expression, node)]));
    }
    return bindingsOf(node)?.map(([target, value]) => assign(target, value, node)) ?? node;
  });
  return make.updateSourceFile(file, body);
}

/** What a top-level statement declares, as pairs of a name or pattern and its value. */
function bindingsOf(node: ts.Statement): [ts.BindingName, ts.Expression][] | undefined {
  if (ts.isVariableStatement(node)) {
    return node.declarationList.declarations.map(({ name, initializer }) => [
      name,
      initializer ?? make.createVoidZero(),
    ]);
  }
  if (ts.isFunctionDeclaration(node) && node.name && node.body) {
    const { name, asteriskToken, parameters, body } = node;
    const modifiers = ts.getModifiers(node)?.filter(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword);
    return [[name, make.createFunctionExpression(modifiers, asteriskToken, name, [], parameters, undefined, body)]];
  }
  if (ts.isClassDeclaration(node) && node.name) {
    return [[node.name, make.createClassExpression([], node.name, [], node.heritageClauses, node.members)]];
  }
  if (!ts.isImportDeclaration(node)) return undefined;
  const module = callHook('load', node.moduleSpecifier);
  const { name, namedBindings } = node.importClause ?? {};
  const picked = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [];
  const pattern = make.createObjectBindingPattern([
    ...(name ? [make.createBindingElement(undefined, 'default', name)] : []),
    ...picked.map((element) => make.createBindingElement(undefined, element.propertyName, element.name)),
  ]);
  const whole = namedBindings && ts.isNamespaceImport(namedBindings) ? [namedBindings.name] : [];
  return [pattern, ...whole].map((target) => [target, module]);
}

/** `name = value`, or for a pattern, `[a, b] = ((pattern) => [a, b])(value)`. */
function assignment(target: ts.BindingName, value: ts.Expression): ts.Expression {
  if (ts.isIdentifier(target)) return make.createAssignment(target, value);
  const names = make.createArrayLiteralExpression(namesIn(target).map((name) => make.createIdentifier(name)));
  const parameter = make.createParameterDeclaration([], undefined, target);
  const unpack = make.createArrowFunction([], undefined, [parameter], undefined, undefined, names);
  return make.createAssignment(names, make.createCallExpression(unpack, [], [value]));
}

function namesIn(target: ts.BindingName): string[] {
  if (ts.isIdentifier(target)) return [target.text];
  return target.elements.flatMap((element) => (ts.isBindingElement(element) ? namesIn(element.name) : []));
}

function isErased(node: ts.Node): boolean {
  return node.kind === ts.SyntaxKind.NotEmittedStatement;
}

function isAssignment(node: ts.Expression): boolean {
  if (!ts.isBinaryExpression(node)) return false;
  return (
    node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment && node.operatorToken.kind <= ts.SyntaxKind.LastAssignment
  );
}
