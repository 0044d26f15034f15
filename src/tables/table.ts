/** The tables that the package hands out: Arquero's, whose verbs take plain JavaScript. */
import * as arquero from 'arquero';
import { ColumnTable } from 'arquero';
import { InputError } from '../run/errors.js';
import { adaptExpression, checkJoinExpression } from './expressions.js';
import { orderingOnce } from './order-rows.js';
import { unknownColumn } from './unknown-column.js';

type Method = (this: ColumnTable, ...given: unknown[]) => unknown;
type Adapt = (expression: unknown) => unknown;
/** Adapts the expressions among a verb's arguments. */
type Arguments = (given: unknown[], adapt: Adapt, table: ColumnTable) => unknown[];

/** The expressions of `{ name: expression }`, or of a list of those. A name or a selection stays as it is. */
function inObjects(value: unknown, adapt: Adapt): unknown {
  if (Array.isArray(value)) return value.map((item) => inObjects(item, adapt));
  const kind = value?.constructor?.name;
  if (kind === 'Map') return new Map([...(value as Map<string, unknown>)].map(([name, item]) => [name, adapt(item)]));
  if (kind !== 'Object') return value;
  return Object.fromEntries(Object.entries(value as object).map(([name, item]) => [name, adapt(item)]));
}

/** As `inObjects`, where a bare function is an expression too. */
function inKeys(value: unknown, adapt: Adapt): unknown {
  if (Array.isArray(value)) return value.map((item) => inKeys(item, adapt));
  return typeof value === 'function' || (value as { expr?: unknown })?.expr ? adapt(value) : inObjects(value, adapt);
}

const named =
  (count: number): Arguments =>
  (given, adapt) =>
    given.map((value, at) => (at < count ? inObjects(value, adapt) : value));

/** For a verb whose every argument is a key. Arquero's own error does not name an unknown one. */
const keys =
  (adaptKey: typeof inKeys): Arguments =>
  (given, adapt, table) => {
    for (const key of given.flat()) {
      if (key === 'desc' ? !table.column(key) : typeof (key as { ascending?: unknown })?.ascending === 'boolean') {
        throw new InputError("To sort downwards, write .orderby(desc('name')), with `desc` from 'arquero'.");
      }
      const name = (key as { expr?: unknown })?.expr ?? key;
      if (typeof name === 'string' && !table.column(name)) throw unknownColumn(table.columnNames(), name);
    }
    return given.map((key) => adaptKey(key, adapt));
  };

const joined: Arguments = (given) => {
  inKeys(given[1], checkJoinExpression);
  inObjects(given.slice(1), checkJoinExpression);
  return given;
};

const VERBS: Record<string, Arguments> = {
  filter: (given, adapt) => given.map(adapt),
  orderby: keys(inKeys),
  sample: ([size, options], adapt) => [size, inObjects(options, (item) => inKeys(item, adapt))],
  groupby: keys(inObjects),
  dedupe: keys(inObjects),
  pivot: named(2),
  ...Object.fromEntries(['derive', 'rollup', 'impute', 'fold', 'spread', 'unroll'].map((verb) => [verb, named(1)])),
  ...Object.fromEntries(
    ['join', 'join_left', 'join_right', 'join_full', 'semijoin', 'antijoin', 'lookup', 'cross'].map((verb) => [
      verb,
      joined,
    ]),
  ),
};

/** These have no single row to hand to a function. */
const SUMMARIES = ['rollup', 'impute'];
const COLUMN_READERS = ['array', 'values', 'get', 'getter'];

/** Arquero's own methods, whatever becomes of its class. */
const ORIGINALS = Object.fromEntries(
  [...Object.keys(VERBS), ...COLUMN_READERS].map((name) => [name, Reflect.get(ColumnTable.prototype, name) as Method]),
);

ORIGINALS.orderby = orderingOnce(ORIGINALS.derive, ORIGINALS.orderby);

/** Makes the verbs of a class of tables take plain JavaScript, and its readers name a column that is not there. */
export function takeJavaScript({ prototype }: typeof ColumnTable): void {
  const define = (name: string, value: Method): unknown =>
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  for (const [name, adaptArguments] of Object.entries(VERBS)) {
    const summarises = SUMMARIES.includes(name);
    define(name, function (...given) {
      const run = (bareOps: boolean): unknown =>
        ORIGINALS[name].apply(
          this,
          adaptArguments(given, (expression) => adaptExpression(expression, this, { bareOps, summarises }), this),
        );
      try {
        return run(false);
      } catch (error) {
        // A function that the user has not defined may be one of Arquero's.
        if ((error as Error)?.name !== 'ReferenceError') throw error;
        return run(true);
      }
    });
  }
  for (const name of COLUMN_READERS) {
    define(name, function (column, ...rest) {
      if (this.numRows() > 0 && !this.column(column as string)) throw unknownColumn(this.columnNames(), String(column));
      return ORIGINALS[name].call(this, column, ...rest);
    });
  }
}

/** Arquero makes a derived table with the class of its source. */
class Table extends ColumnTable {}
takeJavaScript(Table);

const adopt = (made: ColumnTable): ColumnTable => new Table(made.data(), made.columnNames());

/** A table from columns. */
export const table = (...given: Parameters<typeof arquero.table>): ColumnTable => adopt(arquero.table(...given));

/** A table from rows. */
export const from = (...given: Parameters<typeof arquero.from>): ColumnTable => adopt(arquero.from(...given));
