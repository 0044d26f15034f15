/* eslint-disable @typescript-eslint/no-explicit-any */
// Arquero cannot know a table's columns. In cells its rows and values are `any`, so that exploring needs no casts.
import 'arquero';

declare module 'arquero/dist/types/table/Table.js' {
  interface Table {
    /** A column's values, after the table's filter and in its order. */
    array(name: string): any[];
    /** The rows as objects. */
    objects(options?: { limit?: number; offset?: number; grouped?: false }): any[];
    /** One row as an object. */
    object(row?: number): any;
    /** A column's values, one at a time. */
    values(name: string): IterableIterator<any>;
    [Symbol.iterator](): IterableIterator<any>;
  }
}
