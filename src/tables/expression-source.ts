/** Reads the source of a table expression, such as `(d) => d.year > 2010`, for what it does with its cells. */
import { parseExpressionAt, type AnyNode, type CallExpression, type MemberExpression, type Pattern } from 'acorn';
import { parse } from 'arquero';

export const CALL = Symbol('a call');
export const COMPUTED = Symbol('any property');
export type Step = string | symbol;

/** One mention of a cell. */
export interface CellUse {
  /** Null where it could be any: in `d[name]`, or where the whole row is handed on. */
  column: string | null;
  /** As the source spells it. */
  cell: string;
  /** The properties and calls that follow it. */
  steps: Step[];
  /** What it is turned into after its steps, which beside `+` may depend on the column. */
  as?: 'number' | 'text' | 'either';
  /** What `===` or `!==` compares it with, if that is spelt out. */
  equals?: 'null' | 'literal';
  /** Where it stands, with its steps. */
  start: number;
  end: number;
}

/** What an expression does. */
export interface Reading {
  uses: CellUse[];
  /** The source of a call such as `d.title.includes('x')`, which Arquero would read as `op.includes('x')`. */
  methodCall?: string;
  /** Whether it calls a function by a bare name, which Arquero would take for its own of that name. */
  callsByName: boolean;
  /** Whether it has `typeof` or the whole row, from which Arquero makes code that does not run. */
  miscompiles: boolean;
  /** Whether it calls a function of many rows, such as `op.mean`, which only Arquero can work out. */
  aggregates: boolean;
  /** A slip that JavaScript would let pass, with its cure. */
  slip?: string;
}

const ARITHMETIC = new Set(['<', '<=', '>', '>=', '-', '*', '/', '%', '**']);

export function readExpression(source: string): Reading {
  const reading: Reading = { uses: [], callsByName: false, miscompiles: false, aggregates: false };
  const root = parseSource(source);
  if (!root) return reading;
  const isFunction = root.type === 'ArrowFunctionExpression' || root.type === 'FunctionExpression';
  const row = isFunction ? root.params[0] : ({ type: 'Identifier', name: 'd' } as Pattern);
  const columnAt = cellFinder(row);
  let answers = !isFunction || root.body.type !== 'BlockStatement';
  walk(isFunction ? root.body : root, [], (node, parents) => {
    const isOwnRow = !parents.some((parent) => hides(parent, row));
    const column = isOwnRow ? columnAt(node, parents[0]) : undefined;
    if (column !== undefined) {
      reading.uses.push({ column, cell: source.slice(node.start, node.end), ...followUse(node, parents) });
    }
    reading.miscompiles ||=
      (column === null && node.type === 'Identifier') ||
      (node.type === 'UnaryExpression' && node.operator === 'typeof');
    answers ||= node.type === 'ReturnStatement' || node.type === 'ThrowStatement';
    if (node.type === 'BinaryExpression' && node.operator === 'in' && node.right.type === 'ArrayExpression') {
      const [value, list] = [node.left, node.right].map(({ start, end }) => source.slice(start, end));
      reading.slip = `In JavaScript \`in\` looks for a position, not a value. Write ${list}.includes(${value}).`;
    }
    if (node.type !== 'CallExpression') return;
    const { callee } = node;
    const owner = ownerOf(node);
    const isFree = callee.type !== 'MemberExpression' || (callee.object.type === 'Identifier' && owner !== 'Math');
    if ((owner === 'op' || isFree) && isAggregate(nameOf(callee))) reading.aggregates = true;
    else if (callee.type === 'Identifier') reading.callsByName = true;
    else if (owner !== 'op' && owner !== 'Math') reading.methodCall ??= source.slice(node.start, node.end);
  });
  if (!answers) reading.slip = 'The expression gives no value. Add `return`, or leave out its braces.';
  return reading;
}

/** Nothing for a bound function or a method, whose source is no expression. */
function parseSource(source: string): AnyNode | undefined {
  try {
    return parseExpressionAt(source, 0, { ecmaVersion: 'latest' });
  } catch {
    return undefined;
  }
}

/** `parents` has the nearest first. */
function walk(node: AnyNode, parents: AnyNode[], visit: (node: AnyNode, parents: AnyNode[]) => void): void {
  visit(node, parents);
  for (const child of new Set(Object.values(node).flat())) {
    if (typeof child?.type === 'string') walk(child, [node, ...parents], visit);
  }
}

/** Whether a node is an inner function with a parameter of the row's name. */
function hides(node: AnyNode, row?: Pattern): boolean {
  return row?.type === 'Identifier' && 'params' in node && node.params.some((one) => nameOf(one) === row.name);
}

/** Gives the function that names the column which a node reads from the row, whether that is `d` or `{ year }`. */
function cellFinder(row?: Pattern): (node: AnyNode, parent?: AnyNode) => string | null | undefined {
  if (row?.type === 'Identifier') {
    const isRow = (node: AnyNode): boolean => node.type === 'Identifier' && node.name === row.name;
    return (node, parent) => {
      if (node.type === 'MemberExpression' && isRow(node.object)) return nameOf(node) ?? null;
      return isRow(node) && parent?.type !== 'MemberExpression' ? null : undefined;
    };
  }
  const parts = row?.type === 'ObjectPattern' ? row.properties : [];
  const columns = new Map(
    parts.flatMap((part) => (part.type === 'Property' ? [[nameOf(part.value), nameOf(part.key)]] : [])),
  );
  return (node, parent) => {
    const isProperty = parent?.type === 'MemberExpression' && !parent.computed && parent.property === node;
    return node.type === 'Identifier' && !isProperty ? columns.get(node.name) : undefined;
  };
}

function followUse(cell: AnyNode, parents: AnyNode[]): Omit<CellUse, 'column' | 'cell'> {
  const steps: Step[] = [];
  let last = cell;
  for (const parent of parents) {
    if (parent.type === 'MemberExpression' && parent.object === last) steps.push(nameOf(parent) ?? COMPUTED);
    else if (parent.type === 'CallExpression' && parent.callee === last) steps.push(CALL);
    else break;
    last = parent;
  }
  const user = parents[steps.length];
  return { steps, as: conversionBy(user), equals: comparisonBy(user), start: last.start, end: last.end };
}

function conversionBy(parent?: AnyNode): CellUse['as'] {
  if (parent?.type === 'TemplateLiteral') return 'text';
  if (parent?.type === 'BinaryExpression' || parent?.type === 'UnaryExpression') {
    if (parent.operator === '+') return isText(parent) ? 'text' : 'either';
    return ARITHMETIC.has(parent.operator) ? 'number' : undefined;
  }
  if (parent?.type !== 'CallExpression') return undefined;
  const [owner, name = ''] = [ownerOf(parent), nameOf(parent.callee)];
  if (owner === 'Math' || (owner === 'op' && name in Math && !isAggregate(name))) return 'number';
  return name === 'test' || name === 'exec' ? 'text' : undefined;
}

function comparisonBy(parent?: AnyNode): CellUse['equals'] {
  if (parent?.type !== 'BinaryExpression' || !['===', '!=='].includes(parent.operator)) return undefined;
  const literal = [parent.left, parent.right].find((side) => side.type === 'Literal');
  return literal && (literal.raw === 'null' ? 'null' : 'literal');
}

function isText(node: AnyNode): boolean {
  if (node.type === 'BinaryExpression') return node.operator === '+' && (isText(node.left) || isText(node.right));
  return node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string');
}

/** The name that a node ends in: `b` for `b`, `'b'`, `a.b` and `a['b']`. */
function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'Literal') return String(node.value);
  const { computed, property } = node as MemberExpression;
  return node.type === 'MemberExpression' && (!computed || property.type === 'Literal') ? nameOf(property) : undefined;
}

function ownerOf({ callee }: CallExpression): string | undefined {
  return callee.type === 'MemberExpression' ? nameOf(callee.object) : undefined;
}

/** Arquero is asked, as it also knows those that the user added. */
function isAggregate(name?: string): boolean {
  try {
    return (parse({ call: `${name}()` }).ops?.length ?? 0) > 0;
  } catch {
    return false;
  }
}
