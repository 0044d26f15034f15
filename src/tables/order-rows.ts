import { collate, desc, type ColumnTable } from 'arquero';

/** A key of `orderby`, as `desc`, `collate` and `escape` wrap it. */
interface Key {
  expr?: unknown;
  desc?: boolean;
  collate?: (a: unknown, b: unknown) => number;
}

type Verb = (this: ColumnTable, ...given: unknown[]) => unknown;

/**
 * Gives an `orderby` that works out each key once, and at once. Arquero's does so at every comparison, when the rows
 * are read and a variable may have changed. A key that is NaN, such as minus a missing score, goes last.
 */
export function orderingOnce(derive: Verb, orderby: Verb): Verb {
  return function (...keys) {
    const computed: Record<string, Key> = {};
    const fields = (keys.flat() as Key[]).flatMap((key, at): unknown => {
      if (typeof (key.expr ?? key) !== 'function') return key;
      const name = ` key ${at}`;
      computed[name] = key;
      const field = key.collate ? collate(name, key.collate) : name;
      return [{ isNaN: `d['${name}'] !== d['${name}']` }, key.desc ? desc(field) : field];
    });
    const keyed = Object.keys(computed).length > 0 ? (derive.call(this, computed) as ColumnTable) : this;
    return this.create({ order: (orderby.apply(keyed, fields) as ColumnTable).comparator() });
  };
}
