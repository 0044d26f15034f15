/** Reads the source of a table expression, such as `(d) => d.year > 2010`, for what it does with its cells. */
import { parseExpressionAt, type AnyNode, type CallExpression, type MemberExpression, type Pattern } from 'acorn';
import { parse } from 'arquero';

export const CALL = Symbol('a call');
export const COMPUTED = Symbol('any property');
export type Step = string | symbol;

/** One mention of a cell. */
export interface CellUse {
  column: string;
  /** As the source spells it. */
  cell: string;
  /** The properties and calls that follow it. */
  steps: Step[];
  /** What it is turned into, where no step follows. Beside `+` that depends on the column. */
  as?: 'number' | 'text' | 'either';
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
  /** Whether it calls a function of many rows, such as `op.mean`, which only Arquero can work out. */
  aggregates: boolean;
  /** A slip that JavaScript would let pass, with its cure. */
  slip?: string;
}

const ARITHMETIC = new Set(['<', '<=', '>', '>=', '-', '*', '/', '%', '**']);

export function readExpression(source: string): Reading {
  const reading: Reading = { uses: [], callsByName: false, aggregates: false };
  const root = parseSource(source);
  if (!root) return reading;
  const isFunction = root.type === 'ArrowFunctionExpression' || root.type === 'FunctionExpression';
  const columnAt = cellFinder(isFunction ? root.params[0] : ({ type: 'Identifier', name: 'd' } as Pattern));
  let answers = !isFunction || root.body.type !== 'BlockStatement';
  walk(isFunction ? root.body : root, [], (node, parents) => {
    const column = columnAt(node, parents[0]);
    if (column !== undefined) {
      reading.uses.push({ column, cell: source.slice(node.start, node.end), ...followUse(node, parents) });
    }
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

/** Gives the function that names the column which a node reads from the row, whether that is `d` or `{ year }`. */
function cellFinder(row?: Pattern): (node: AnyNode, parent?: AnyNode) => string | undefined {
  if (row?.type === 'Identifier') {
    return (node) =>
      node.type === 'MemberExpression' && node.object.type === 'Identifier' && node.object.name === row.name
        ? nameOf(node)
        : undefined;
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
  return { steps, as: steps.length === 0 ? conversionBy(parents[0]) : undefined, start: last.start, end: last.end };
}

function conversionBy(parent?: AnyNode): CellUse['as'] {
  if (parent?.type === 'TemplateLiteral') return 'text';
  if (parent?.type === 'BinaryExpression' || parent?.type === 'UnaryExpression') {
    return parent.operator === '+' ? 'either' : ARITHMETIC.has(parent.operator) ? 'number' : undefined;
  }
  if (parent?.type !== 'CallExpression') return undefined;
  const [owner, name = ''] = [ownerOf(parent), nameOf(parent.callee)];
  if (owner === 'Math' || (owner === 'op' && name in Math && !isAggregate(name))) return 'number';
  return name === 'test' || name === 'exec' ? 'text' : undefined;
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
