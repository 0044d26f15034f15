/** The columns that `outcome` and `rivals` name. */
import { batchColumns } from '../corpus/batch-columns.js';
import { joinById, numberIn, type Identified } from '../corpus/join-by-id.js';
import { PatentFiles } from '../corpus/patent-files.js';
import type { Patents, PatentSource } from '../corpus/patent.js';
import type { Batch } from '../corpus/pipeline/batches.js';
import { computeIndicators } from '../indicators/compute-indicators.js';
import { INDICATOR_NAMES } from '../indicators/options.js';
import { InputError } from '../run/errors.js';
import { startRun, type Run } from '../run/run.js';
import { toResult } from '../tables/result.js';
import { rowsWith, toRows, type Row, type TableLike } from '../tables/table-like.js';
import { didYouMean } from '../wording/nearest.js';
import type { JudgeOptions } from './evidence.js';

/** A column's value for each of some patents. NaN is missing. */
export type NamedColumns = (name: string, patents: readonly Identified[]) => Float64Array;

const NO_TEXT = { abstract: null, claims: null, description: null };

/** The patents' own columns. Files are read again for them, without their text. */
async function ownRowsOf(patents: Patents, run: Run): Promise<readonly Row[]> {
  const source = patents as PatentSource;
  if (typeof source.batches !== 'function') return toRows(patents as TableLike);
  const again = { ...startRun({ ...run, onNotice: () => {} }), needsReferences: false };
  const batches: Batch[] = [];
  const rows: Row[] = [];
  if (source instanceof PatentFiles) {
    for await (const batch of source.read(again)) {
      batches.push({ ...batch, patents: batch.patents.map((patent) => ({ ...patent, ...NO_TEXT })) });
    }
    return toRows(toResult(batchColumns(batches), {}));
  }
  for await (const batch of source.batches(again)) for (const patent of batch) rows.push({ ...patent, ...NO_TEXT });
  return rows;
}

/** A table that is made only when some names are still lacking. */
type LazyRows = (lacking: string[]) => readonly Row[] | Promise<readonly Row[]>;

/** What patents can offer: their own columns, and then the standard indicators with their usual settings. */
export function tablesOf(patents: Patents, run: Run): LazyRows[] {
  async function compute(lacking: string[]): Promise<readonly Row[]> {
    const only = lacking.filter((name) => INDICATOR_NAMES.includes(name));
    return only.length > 0 ? toRows(await computeIndicators(patents, { ...startRun(run), only })) : [];
  }
  return [() => ownRowsOf(patents, run), compute];
}

function columnsOf(rows: readonly Row[]): NamedColumns {
  const rowsOf = joinById(rows);
  return (name, patents) => {
    const matches = patents.map(rowsOf);
    return Float64Array.from(matches, (own, at) => {
      const values = own.map((row) => numberIn(row, name));
      if (new Set(values).size <= 1) return values[0] ?? NaN;
      throw new InputError(`The "${name}" column has several values for ${patents[at].id}. Give each patent one row.`);
    });
  };
}

/**
 * Finds each named column in `indicators`, or else in the first of the other tables that has it.
 * @throws InputError if none has.
 */
export async function findNamedColumns(
  { outcome, rivals = [], indicators }: JudgeOptions,
  ...others: LazyRows[]
): Promise<NamedColumns> {
  const found = new Map<string, NamedColumns>();
  const seen = new Set<string>();
  let lacking = [...rivals, ...(outcome === undefined ? [] : [outcome])];
  for (const table of [() => rowsWith<Row>(indicators ?? [], 'The table of indicators', ['id']), ...others]) {
    if (lacking.length === 0) break;
    const rows = await table(lacking);
    const own = new Set<string>();
    for (const row of rows) for (const name in row) own.add(name);
    own.forEach((name) => seen.add(name));
    const columns = lacking.some((name) => own.has(name)) && columnsOf(rows);
    if (columns) for (const name of lacking) if (own.has(name)) found.set(name, columns);
    lacking = lacking.filter((name) => !own.has(name));
  }
  if (lacking.length === 0) return (name, patents) => (found.get(name) as NamedColumns)(name, patents);
  const hint = didYouMean(
    lacking[0],
    [...seen, ...INDICATOR_NAMES].filter((name) => name !== lacking[0]),
  );
  throw new InputError(
    `There is no column "${lacking[0]}".${hint} A table of ids that has it can be given as \`indicators\`.`,
  );
}
