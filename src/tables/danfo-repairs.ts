/** Mends what Danfo gets silently wrong on tables of patents. This reaches into its files, so it is pinned exactly. */
import { inspect } from 'node:util';
import { groupBy } from '../collections/group-by.js';
import { InputError } from '../run/errors.js';
import { unknownColumn } from './unknown-column.js';

interface Frame {
  $columns: string[];
  $data: unknown[];
  $index: unknown[];
  $dtypes: string[];
  $isSeries: boolean;
  $setValues(values: unknown[]): void;
  $setIndex(index: unknown[]): void;
  column(name: string): Frame;
  addColumn(name: string, values: unknown, options: { inplace: true }): void;
  iloc(rows: number[]): Frame;
}

/** Danfo's classes, as far as they are used here. */
export type Danfo = Record<'DataFrame' | 'Series' | 'NDframe' | 'Utils', new (data: unknown, options: object) => Frame>;

interface Selection {
  ndFrame: Frame;
  rows?: unknown[] | Frame;
  columns?: string[];
}

/** What Danfo's `groupby` gives. */
interface Groups {
  data: unknown[][];
  columnName: string[];
  colIndex: number[];
  colDict: Record<string, Record<string, unknown[]>>;
  keyToValue: Record<string, unknown[]>;
}

const STATISTICS = {
  count: 'count',
  mean: 'mean',
  std: 'std',
  min: 'min',
  median: 'median',
  max: 'max',
  variance: 'var',
};
const REPAIRED = Symbol.for('patent-nuggets.repaired');

const isPresent = (value: unknown): boolean => value != null && !Number.isNaN(value);

/** Replaces a function with one that is handed the original. */
function replace<Given extends unknown[], Self = Frame>(
  owner: object,
  name: string,
  replacement: (this: Self, original: (...given: unknown[]) => unknown, ...given: Given) => unknown,
): void {
  const original = Reflect.get(owner, name);
  Reflect.set(owner, name, function (this: Self, ...given: Given) {
    return replacement.call(this, original.bind(this), ...given);
  });
}

/** Loads Danfo through `require`, mended. */
export function loadRepaired(require: NodeJS.Require, root = 'danfojs-node'): Danfo {
  const danfo = require(root);
  if (!danfo[REPAIRED]) {
    const part = (path: string): { default: Danfo['Series'] } => require(`${root}/dist/danfojs-base/${path}`);
    const [DataFrame, Series] = [part('core/frame').default, part('core/series').default];
    repairSelecting(part('core/indexing'), DataFrame);
    repairSorting(danfo.Utils, Series);
    repairGroups(part('aggregators/groupby').default.prototype);
    repairSummaries(DataFrame, Series);
    repairBrackets(danfo.NDframe, DataFrame);
    danfo.NDframe.prototype[inspect.custom] = function (this: Frame) {
      return this.toString();
    };
    danfo[REPAIRED] = true;
  }
  return danfo;
}

/** Danfo takes the labels of a mask's rows for their positions, which they are not once a frame is sorted or cut. */
function repairSelecting(indexing: object, DataFrame: Danfo['DataFrame']): void {
  const maskOf = ({ ndFrame: { $data }, rows }: Selection): unknown[] | undefined => {
    const values = Array.isArray(rows) ? rows : rows?.$data;
    if (!values?.every((value) => typeof value === 'boolean' || !isPresent(value))) return undefined;
    if (values.length === 0 || values.length === $data.length) return values;
    throw new InputError(`The mask is for ${values.length} rows, not ${$data.length}. Make it from the same frame.`);
  };
  const checkColumns = ({ $columns }: Frame, names: string[] = []): void => {
    const unknown = names.find((name) => !$columns.includes(name) && !String(name).includes(':'));
    if (unknown !== undefined) throw unknownColumn($columns, unknown);
  };
  replace(indexing, '_iloc', (original, given: Selection) =>
    original({ ...given, rows: maskOf(given)?.flatMap((kept, row) => (kept ? row : [])) ?? given.rows }),
  );
  replace(indexing, '_loc', (original, given: Selection) => {
    checkColumns(given.ndFrame, given.columns);
    return original({ ...given, rows: maskOf(given)?.map(Boolean) ?? given.rows });
  });
  replace(DataFrame.prototype, 'groupby', function (original, names: string | string[]) {
    checkColumns(this, [names].flat());
    return original([names].flat());
  });
}

/** As in pandas, `frame['name'] = series` sets a column. `frame[mask]` cannot work, and would be undefined. */
function repairBrackets(NDframe: Danfo['NDframe'], DataFrame: Danfo['DataFrame']): void {
  const columnOf = (frame: Frame, value: unknown): unknown => {
    if (Object(value) !== value) return frame.$data.map(() => value);
    if ((value as Frame).$isSeries) return [...(value as Frame).$data];
    return Array.isArray(value) || ArrayBuffer.isView(value) ? [...(value as unknown[])] : undefined;
  };
  replace(DataFrame.prototype, '$setColumnData', function (original, name: string, value: unknown) {
    // Danfo writes into the rows, which a copy shares with its source.
    this.$data = this.$data.map((row) => [...(row as unknown[])]);
    return original(name, columnOf(this, value));
  });
  const lastResort: ProxyHandler<object> = {
    get(target, name, frame) {
      // A series that is used as a key turns into the text of its whole table.
      if (typeof name === 'string' && name.includes('\n')) throw new InputError('To pick rows, write .query(mask).');
      return Reflect.get(target, name, frame);
    },
    set(target, name, value, frame: Frame) {
      const column = typeof name === 'string' && name[0] !== '$' && frame.$isSeries === false && columnOf(frame, value);
      if (!column) return Reflect.set(target, name, value, frame);
      frame.addColumn(name, column, { inplace: true });
      return true;
    },
  };
  Object.setPrototypeOf(NDframe.prototype, new Proxy({}, lastResort));
}

/** One missing value would leave the rest in disorder. Missing values go last. */
function repairSorting(Utils: Danfo['Utils'], Series: Danfo['Series']): void {
  replace(Utils.prototype, 'sortObj', (original, items: { value: unknown }[], ascending: boolean) => [
    ...(original(
      items.filter(({ value }) => isPresent(value)),
      ascending,
    ) as unknown[]),
    ...items.filter(({ value }) => !isPresent(value)),
  ]);
  replace(Series.prototype, 'sortValues', function (_, options?: { ascending?: boolean; inplace?: boolean }) {
    const items = this.$data.map((value, row) => ({ value, row }));
    const order: typeof items = Utils.prototype.sortObj(items, options?.ascending ?? true);
    const sorted = this.iloc(order.map(({ row }) => row));
    if (!options?.inplace) return sorted;
    this.$setValues(sorted.$data);
    return this.$setIndex(sorted.$index);
  });
}

/** Danfo joins a group's keys with hyphens, which merges ["x-y", "z"] with ["x", "y-z"], and trips on "constructor". */
function repairGroups(prototype: object): void {
  const labelOf = (key: unknown): string => {
    const text = String(key ?? '').replace(/[%-]/g, (mark) => (mark === '%' ? '%25' : '%2D'));
    return text in Object.prototype ? `%${text}` : text;
  };
  replace(prototype, 'group', function (this: Groups) {
    const keysOf = (row: unknown[]): unknown[] => this.colIndex.map((at) => row[at]);
    for (const [label, rows] of groupBy(this.data, (row) => keysOf(row).map(labelOf).join('-'))) {
      this.keyToValue[label] = keysOf(rows[0]);
      this.colDict[label] = Object.fromEntries(this.columnName.map((name, at) => [name, rows.map((row) => row[at])]));
    }
    return this;
  });
  replace(prototype, 'getGroup', function (this: Groups, original, keys: unknown[]) {
    const labels = keys.map(labelOf);
    if (!this.colDict[labels.join('-')]) throw new InputError(`There is no group ${JSON.stringify(keys)}.`);
    return original(labels);
  });
  replace(prototype, 'groupMathLog', (original, values: unknown[], operation: string) => {
    const present = values.filter(isPresent);
    if (operation.startsWith('cum')) return original(values, operation);
    if (present.length > (operation === 'std' || operation === 'var' ? 1 : 0)) return original(present, operation);
    return [operation === 'count' || operation === 'sum' ? 0 : NaN];
  });
}

/** Summaries skip missing values, as pandas does. Danfo counts them as 0 or throws, and labels "3M" as 3. */
function repairSummaries(DataFrame: Danfo['DataFrame'], Series: Danfo['Series']): void {
  replace(DataFrame.prototype, 'describe', function () {
    const columns = this.$columns.filter((name) => {
      const present = this.column(name).$data.filter(isPresent);
      return present.length > 0 && present.every((value) => typeof value === 'number');
    });
    const series = columns.map((name) => new Series(this.column(name).$data, { dtypes: ['float32'] }));
    const rows = Object.values(STATISTICS).map((method) => series.map((one) => Reflect.get(one, method).call(one)));
    return new DataFrame(rows, { columns, index: Object.keys(STATISTICS) });
  });
  replace(Series.prototype, 'valueCounts', function () {
    const groups = [...groupBy(this.$data.filter(isPresent), String).values()].sort((a, b) => b.length - a.length);
    const counts = groups.map(({ length }) => length);
    return new Series(counts, { index: groups.map(([value]) => value), columns: ['count'] });
  });
}
