import type { Columns } from '../tables/result.js';
import { PATENT_COLUMNS } from './patent.js';
import type { Batch } from './pipeline/batches.js';

/** Batches as the columns of the patent table, followed by the user's own. */
export function batchColumns(batches: Batch[], ownNames = batches[batches.length - 1].extraNames): Columns {
  const patents = batches.flatMap((batch) => batch.patents);
  const extras = ownNames.length > 0 ? batches.flatMap((batch) => batch.extras) : [];
  return Object.fromEntries([
    ...PATENT_COLUMNS.map((name) => [name, patents.map((patent) => patent[name])]),
    ...ownNames.map((name) => [name, extras.map((extra) => extra?.get(name) ?? null)]),
  ]);
}
