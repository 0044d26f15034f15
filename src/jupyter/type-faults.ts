/** Which of the compiler's complaints stop a cell, and what is added to them for someone who knows pandas. */
import ts from '@tslab/typescript-for-tslab';
import { fitsButForWords } from './widened.js';

const [NO_MODULE, TS_EXTENSION, NO_PROPERTY, MISSPELT_PROPERTY] = [2307, 5097, 2339, 2551];
const [WRONG_TYPE, WRONG_ARGUMENT, ARGUMENT_COUNT, NO_OVERLOAD] = [2322, 2345, 2554, 2769];

const AS_IN_PANDAS = 'toDanfo(table) gives a frame with the methods of pandas.';

/** Arquero's ways to do what these names do in pandas. */
const TABLE_HINTS: Record<string, string> = {
  head: 'Write .slice(0, 5).',
  tail: 'Write .slice(-5).',
  length: 'Write .numRows().',
  shape: 'Write .numRows() and .numCols().',
  columns: 'Write .columnNames().',
  sort: "Write .orderby('name'), or .orderby(desc('name')) with `desc` from 'arquero'.",
  map: 'Write .derive({ name: (d) => … }) for a new column, or .objects().map(…) for an array.',
  describe: AS_IN_PANDAS,
};

/** What to add to a message of the compiler's. */
const ADVICE: [RegExp, string][] = [
  [/^(Property '\w+' does not exist on|Argument of|Type) (type )?'Promise</, 'Is an `await` missing?'],
  [/^Cannot find name '(print|display)'/, "Write console.log(…), or show(…) from 'patent-nuggets'."],
  [/^Cannot find name '(op|desc)'/, "Import it from 'arquero'."],
];

const NO_BRACKETS =
  "A table takes no [ ]. Write .array('name') for a column's values, .select('a', 'b') for columns, .object(0) for " +
  'a row and .derive({ name: (d) => … }) to add a column.';

export function faultsOf(program: ts.Program, cell: ts.SourceFile): ts.Diagnostic[] {
  const checker = program.getTypeChecker();
  const nodes = nodesOf(cell);
  const isTable = (node: ts.Node): boolean => checker.getTypeAtLocation(node).getProperty('columnNames') !== undefined;
  const found = [...program.getSyntacticDiagnostics(cell), ...program.getSemanticDiagnostics(cell)].flatMap((fault) => {
    const starting = nodes.filter((one) => one.getStart() === fault.start);
    const node = starting.findLast((one) => one.getWidth() === fault.length) ?? starting.at(-1);
    if (isHarmless(fault, node, checker)) return [];
    const text = ts.flattenDiagnosticMessageText(fault.messageText, ' ');
    const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
    if (advice) return { ...fault, messageText: `${text.split(/(?<='\.) /)[0]} ${advice}` };
    const access = node?.parent;
    if (!access || !ts.isPropertyAccessExpression(access) || !isTable(access.expression)) return fault;
    const hint = hintFor(access.name.text, fault.code);
    return hint ? { ...fault, messageText: `A table has no "${access.name.text}". ${hint}` } : fault;
  });
  // The compiler would let `table['title']` pass, and it would be undefined.
  const bracketed = nodes.filter(ts.isElementAccessExpression).filter(({ expression, argumentExpression }) => {
    const key = checker.getTypeAtLocation(argumentExpression);
    const isMember = key.isStringLiteral() && checker.getTypeAtLocation(expression).getProperty(key.value);
    return isTable(expression) && !isMember && !(key.flags & ts.TypeFlags.ESSymbolLike);
  });
  const added = { file: cell, category: ts.DiagnosticCategory.Error, code: NO_PROPERTY, messageText: NO_BRACKETS };
  return [...bracketed.map((node) => ({ ...added, start: node.getStart(), length: node.getWidth() })), ...found];
}

function nodesOf(cell: ts.SourceFile): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  cell.forEachChild(visit);
  return nodes;
}

/** `node` is what the fault points at. */
function isHarmless({ code, messageText }: ts.Diagnostic, node: ts.Node | undefined, checker: ts.TypeChecker): boolean {
  // A module that the compiler cannot find, or may not name with `.ts`, may load all the same.
  if (code === NO_MODULE || code === TS_EXTENSION) return true;
  if (!node) return false;
  const { parent } = node;
  // In `patents = patents.filter(…)` the new table lacks only `about`.
  if (ts.isBinaryExpression(parent)) return /'about' is missing/.test(ts.flattenDiagnosticMessageText(messageText, ''));
  // Arquero's types refuse much that it documents: text in `op.includes`, or `op.match` without an index.
  if ((code === ARGUMENT_COUNT || code === WRONG_ARGUMENT) && callsOp(code === WRONG_ARGUMENT ? parent : node))
    return true;
  if (![WRONG_TYPE, WRONG_ARGUMENT, NO_OVERLOAD].includes(code)) return false;
  return fitsButForWords(ts.isPropertyAssignment(parent) ? parent.initializer : (node as ts.Expression), checker);
}

function callsOp(node: ts.Node): boolean {
  const call = ts.findAncestor(node, ts.isCallExpression);
  return call !== undefined && /(^|\.)op\.\w+$/.test(call.expression.getText());
}

function hintFor(name: string, code?: number): string | undefined {
  if (code !== NO_PROPERTY && code !== MISSPELT_PROPERTY) return undefined;
  if (Object.hasOwn(TABLE_HINTS, name)) return TABLE_HINTS[name];
  // The compiler's own message offers the right spelling.
  return code === MISSPELT_PROPERTY ? undefined : `If it is a column, write .array('${name}'). ${AS_IN_PANDAS}`;
}
