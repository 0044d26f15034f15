/** Reads a cell as a Python user means it. Every change keeps each line in its place. */
import ts from '@tslab/typescript-for-tslab';

/** Added to a name, it stands for the variable as earlier cells left it. */
export const EARLIER = '$earlier';

function parse(code: string): ts.SourceFile & { parseDiagnostics?: unknown[] } {
  return ts.createSourceFile('cell.ts', code, ts.ScriptTarget.Latest, true);
}

/** JavaScript reads a last `{ data }` as a block, which has no value. */
export function withLastObject(code: string): string {
  const block = parse(code).statements.findLast(ts.isBlock);
  if (!block) return code;
  const wrapped = `${code.slice(0, block.getStart())};(${code.slice(block.getStart()).replace(/;\s*$/, '')}\n)`;
  const { statements, parseDiagnostics } = parse(wrapped);
  const last = statements.at(-1) as ts.Statement;
  if (parseDiagnostics?.length || !ts.isExpressionStatement(last)) return code;
  const value = ts.isParenthesizedExpression(last.expression) && last.expression.expression;
  const assigns = (part: ts.Node): boolean =>
    ts.isShorthandPropertyAssignment(part) && part.objectAssignmentInitializer !== undefined;
  return value && ts.isObjectLiteralExpression(value) && !value.properties.some(assigns) ? wrapped : code;
}

/** For the type check: the first `name = value` of each name of an earlier cell, as a declaration. */
export function declareAssigned(code: string, known: Set<string>): string {
  const assigned = new Map<string, ts.BinaryExpression>();
  for (const { expression } of parse(code).statements.filter(ts.isExpressionStatement)) {
    if (!ts.isBinaryExpression(expression) || expression.operatorToken.kind !== ts.SyntaxKind.EqualsToken) continue;
    const name = expression.left.getText();
    if (known.has(name) && !assigned.has(name)) assigned.set(name, expression);
  }
  const declare = (declared: string, assignment: ts.Node): string =>
    `${declared.slice(0, assignment.getStart())}let ${declared.slice(assignment.getStart())}`;
  return [...assigned.values()].reduceRight(declare, code);
}

/** Declarations without the variables of these names. */
export function withoutVariables(declarations: string, names: string[]): string {
  const isGone = (node: ts.Node): boolean =>
    ts.isVariableStatement(node) &&
    node.declarationList.declarations.every(({ name }) => names.includes(name.getText()));
  const kept = parse(declarations).statements.filter((node) => !isGone(node));
  return `${kept.map((node) => node.getFullText()).join('')}\n`;
}

/**
 * For the type check of `const patents = patents.filter(…)`. Until a cell has declared a name of an earlier cell anew,
 * the name means the earlier variable. Gives the code with such uses marked by `EARLIER`, and the names marked.
 */
export function markEarlierUses(code: string, known: Set<string>): { code: string; names: string[] } {
  const file = parse(code);
  const declaredAt = new Map<string, ts.Node>();
  const declare = (name: ts.BindingName, declaration: ts.Node): void => {
    if (!ts.isIdentifier(name))
      name.elements.forEach((part) => ts.isBindingElement(part) && declare(part.name, declaration));
    else if (known.has(name.text)) declaredAt.set(name.text, declaration);
  };
  for (const { declarationList } of file.statements.filter(ts.isVariableStatement)) {
    declarationList.declarations.forEach((declaration) => declare(declaration.name, declaration));
  }
  const uses: ts.Identifier[] = [];
  const visit = (node: ts.Node): void => {
    // A function that is not handed to a call runs later, when the name is the new variable.
    if (ts.isTypeNode(node) || (ts.isFunctionLike(node) && !ts.isCallExpression(node.parent))) return;
    if (ts.isVariableDeclaration(node) && node.parent.parent.parent === file)
      return node.initializer && visit(node.initializer);
    if (ts.isIdentifier(node) && node.end <= (declaredAt.get(node.text)?.end ?? -1) && !isKey(node)) uses.push(node);
    node.forEachChild(visit);
  };
  visit(file);
  const mark = (marked: string, use: ts.Identifier): string =>
    marked.slice(0, use.end) + (isShorthand(use) ? `: ${use.text}` : '') + EARLIER + marked.slice(use.end);
  return { code: uses.reduceRight(mark, code), names: [...new Set(uses.map(({ text }) => text))] };
}

function isKey(name: ts.Identifier): boolean {
  const { parent } = name;
  if (ts.isBindingElement(parent)) return parent.propertyName === name;
  return (ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent)) && parent.name === name;
}

function isShorthand(name: ts.Identifier): boolean {
  const { parent } = name;
  if (!ts.isBindingElement(parent)) return ts.isShorthandPropertyAssignment(parent);
  return (
    ts.isObjectBindingPattern(parent.parent) && parent.name === name && !parent.propertyName && !parent.dotDotDotToken
  );
}
