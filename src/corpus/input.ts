import type { PatentRecord, Reading } from './format.js';
import type { OptionalColumn } from './patent.js';

/** A file, a sheet or a table in memory, recognised and ready to be read any number of times. */
export interface Input {
  name: string;
  /** Such as "lens-csv". */
  format: string;
  /** What a record's `position` counts. */
  unit: string;
  /** Whether it only adds details to the patents of other inputs. */
  details: boolean;
  /** For a table, the column that was taken for each field. */
  columns?: Record<string, string>;
  /** The optional columns that can be expected of it before it is read. */
  gives: OptionalColumn[];
  /** The names of the user's own columns. In JSON, the set grows as reading finds new keys. */
  extraNames?: Set<string>;
  read(reading: Reading): AsyncIterable<PatentRecord[]>;
}
