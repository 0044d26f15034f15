/* eslint-disable @typescript-eslint/no-explicit-any */
// Imported here, these types load while the kernel waits for its first cell.
import 'arquero';
import 'patent-nuggets';

// Arquero cannot know a table's columns. In cells its rows and values are `any`, so that exploring needs no casts.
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
