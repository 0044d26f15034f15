import { readFileSync } from 'node:fs';
import { table } from '../tables/table.js';
import { choose } from '../run/errors.js';
import type { Columns } from '../tables/result.js';
import { tableExhibit, type Exhibit } from './exhibit.js';

/** The content of `data-samples/measured/jalal.json`. */
export interface JalalMeasuredFile {
  version: 1;
  tables: Record<string, { caption: string; data: string; columns: Columns }>;
}

const JALAL_MEASURED_URL = new URL('../../data-samples/measured/jalal.json', import.meta.url);

/** One of Jalal et al.'s tables as it came out on real patents. Only its figures come with the package. */
export function jalalMeasured(number: 2 | 4 | 6 | 7 | 8): Exhibit {
  const { tables } = JSON.parse(readFileSync(JALAL_MEASURED_URL, 'utf8')) as JalalMeasuredFile;
  const { caption, data, columns } = tables[choose('measured table', String(number), tables)];
  return tableExhibit(number, caption, table(columns), data);
}
