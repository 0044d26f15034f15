import type { Columns } from '../tables/result.js';
import { asWritten, isOptionalColumn, PATENT_COLUMNS } from './patent.js';
import type { Batch } from './pipeline/batches.js';

/** Batches as the columns of the patent table, followed by the optional ones and the user's own. */
export function batchColumns(batches: Batch[], addedNames = batches[batches.length - 1].extraNames): Columns {
  const patents = batches.flatMap((batch) => batch.patents);
  const extras = addedNames.length > 0 ? batches.flatMap((batch) => batch.extras) : [];
  function added(name: string): unknown[] {
    if (!isOptionalColumn(name)) return extras.map((extra) => extra?.get(name) ?? null);
    // What was written stays in this column unless it has one of its own.
    const written = asWritten(name);
    const isApart = addedNames.includes(written);
    return patents.map((patent, row) => (isApart ? null : extras[row]?.get(written)) ?? patent[name] ?? null);
  }
  return Object.fromEntries([
    ...PATENT_COLUMNS.map((name) => [name, patents.map((patent) => patent[name])]),
    ...addedNames.map((name) => [name, added(name)]),
  ]);
}
