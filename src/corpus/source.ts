import { toRows, type Row, type TableLike } from '../tables/table-like.js';
import type { Patent, Patents, PatentSource } from './patent.js';

export const PATENT_COLUMNS =
  'id kind title abstract claims description year date assignee assignees domain classes citations maintenance'.split(
    ' ',
  ) as (keyof Patent)[];

export function toPatent(row: Row): Patent {
  return Object.fromEntries(PATENT_COLUMNS.map((name) => [name, row[name] ?? null])) as unknown as Patent;
}

/** Any form of patents as a source of batches. */
export function toSource(patents: Patents): PatentSource {
  if (typeof (patents as PatentSource)?.batches === 'function') return patents as PatentSource;
  const rows = toRows(patents as TableLike);
  return {
    name: 'the table',
    async *batches() {
      for (let at = 0; at < rows.length; at += 1000) yield rows.slice(at, at + 1000).map(toPatent);
    },
  };
}
