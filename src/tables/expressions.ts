/**
 * Arquero does not call the function that it is given: it compiles the source anew, in a language of its own that only
 * looks like JavaScript. This makes an expression mean what it says, or refuses it.
 */
import { escape, parse, type ColumnTable } from 'arquero';
import { InputError } from '../run/errors.js';
import { readExpression } from './expression-source.js';
import { isFrame } from './frame.js';
import { answerUses, guardSource, standIn, type AnsweredUse } from './missing-cells.js';
import type { Row } from './table-like.js';
import { unknownColumn } from './unknown-column.js';

type RowFunction = (row: Row, params?: unknown) => unknown;

/** What `desc`, `rolling` and `escape` give. */
interface Wrapped {
  expr?: unknown;
  escape?: boolean;
  field?: boolean;
}

interface Setting {
  /** Whether `abs(d.x)` stands for `op.abs(d.x)`. */
  bareOps: boolean;
  /** Whether the verb works on groups of rows, where only Arquero's language will do. */
  summarises: boolean;
}

/** The expression in a form that Arquero reads rightly. */
export function adaptExpression(given: unknown, table: ColumnTable, { bareOps, summarises }: Setting): unknown {
  // One that is shorter or longer than the table is a constant.
  const list = isFrame(given) ? given.values : Array.isArray(given) || ArrayBuffer.isView(given) ? given : undefined;
  if ((list as unknown[] | undefined)?.length === table.numRows()) {
    throw new InputError(
      'An expression is a function of one row, such as (d) => d.year > 2010, not a list. To add a list as a column, ' +
        'write .assign({ name: list }).',
    );
  }
  const wrapped = typeof given === 'object' ? (given as Wrapped | null) : null;
  const expression = wrapped ? wrapped.expr : given;
  const isFunction = typeof expression === 'function';
  if (wrapped?.escape || wrapped?.field || !(isFunction || typeof given === 'string')) return given;
  const source = String(expression);
  const { methodCall, callsByName, miscompiles, aggregates, slip, ...reading } = readExpression(source);
  if (slip) throw new InputError(slip);
  const uses = answerUses(reading.uses, table);
  const refusal = methodCall ? undefined : refusalOf(source, table);
  const needsJavaScript = methodCall || refusal || miscompiles || (callsByName && !bareOps);
  if (needsJavaScript && isFunction && !aggregates && !summarises && !/^async\b/.test(source)) {
    return escape({ ...wrapped, expr: asWritten(expression as RowFunction, uses, table) });
  }
  if (methodCall) {
    throw new InputError(
      `Arquero cannot work out ${methodCall} ${isFunction ? 'beside an aggregate' : 'in a string'}. Make it a ` +
        `column first, with .derive({ value: (d) => ${methodCall} }), and then use d.value.`,
    );
  }
  const unknown = uses.find(({ column }) => column !== null && !table.column(column))?.column;
  if (unknown) throw unknownColumn(table.columnNames(), unknown);
  if (refusal) {
    const variable = /^Invalid variable reference: "(.*)"|^Variable not accessible.*: "(.*)"/.exec(refusal);
    const name = variable?.[1] ?? variable?.[2];
    const cure = name
      ? `Pass a variable with .params({ ${name} }) first. Write d.${name} for a column, or () => '${name}' for a text.`
      : 'Make that part a column first, with .derive(…).';
    throw new InputError(`${refusal}. ${cure}`);
  }
  const guarded = guardSource(source, uses);
  if (guarded === source) return given;
  if (!isFunction) return guarded;
  const expr = Object.assign(expression.bind(undefined), { toString: () => guarded });
  return wrapped ? Object.assign(Object.create(Object.getPrototypeOf(wrapped)), wrapped, { expr }) : expr;
}

/** An expression of two tables can only be Arquero's. */
export function checkJoinExpression(given: unknown): unknown {
  const { methodCall } = typeof given === 'function' ? readExpression(String(given)) : {};
  if (!methodCall) return given;
  throw new InputError(
    `Arquero cannot work out ${methodCall} in a join. Use a function of \`op\`, such as op.includes(a.title, b.word) ` +
      'or op.lower(a.name), or make it a column first, with .derive(…).',
  );
}

/** Why Arquero cannot compile the source, if it cannot. */
function refusalOf(source: string, table: ColumnTable): string | undefined {
  try {
    parse({ source }, { table });
    return undefined;
  } catch (error) {
    return (error as Error).message.split('\nNote:')[0];
  }
}

/** The function itself, on rows that know their columns and cannot be changed. */
function asWritten(expression: RowFunction, uses: AnsweredUse[], table: ColumnTable): RowFunction {
  const usesOf = (name: string): AnsweredUse[] => uses.filter(({ column }) => (column ?? name) === name);
  const standIns = new Map(table.columnNames().map((name) => [name, standIn(usesOf(name))]));
  const guard: ProxyHandler<Row> = {
    get(row, name) {
      if (typeof name === 'symbol' || name === 'toJSON') return undefined;
      if (!(name in row)) throw unknownColumn(table.columnNames(), name);
      return row[name] ?? standIns.get(name);
    },
    set(_, name) {
      throw new InputError(`The expression assigns to "${String(name)}". Compare with ===, or set it with .derive(…).`);
    },
  };
  const params = new Proxy(table.params() ?? {}, {
    get(values, name) {
      if (name in values) return Reflect.get(values, name);
      throw new InputError(
        `An expression gets one row and then the table's .params(), which have no "${String(name)}". To sort, write ` +
          ".orderby('name') or .orderby(desc('name')).",
      );
    },
  });
  return (row) => {
    try {
      return expression(new Proxy(row, guard), params) ?? null;
    } catch (error) {
      const use = uses.find(({ column }) => column !== null && row[column] == null);
      if (!use || !/properties of (null|undefined)/.test((error as Error)?.message)) throw error;
      throw new InputError(
        `"${use.column}" is missing in some rows. Put ?. before its methods, as in ${use.cell}?.includes(…), or ` +
          `leave those rows out first with .filter((d) => d.${use.column} != null).`,
        { cause: error },
      );
    }
  };
}
