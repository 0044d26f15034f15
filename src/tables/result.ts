import { table, type ColumnTable } from 'arquero';
import type { Run } from '../run/run.js';

/** How a result was made, and what its reader should know. */
export interface About {
  /** The settings with their defaults filled in, and the engine and tensor backend where one was used. */
  settings: Record<string, unknown>;
  notices: string[];
}

/** An Arquero table that records how it was made. Tables derived from it are plain Arquero tables. */
export type Result = ColumnTable & { readonly about: About };

/** Equally long columns by name. A missing value is null. */
export type Columns = Record<string, ArrayLike<unknown>>;

/** Columns as a table that records the settings and the run's notices. */
export function toResult(columns: Columns, settings: About['settings'], run?: Pick<Run, 'notices'>): Result {
  const about: About = { settings, notices: [...(run?.notices ?? [])] };
  return Object.assign(table(columns), { about });
}

/** Rows as columns. The names are given, so that no rows still make a table with columns. */
export function toColumns<Row>(rows: readonly Row[], names: readonly (keyof Row & string)[]): Columns {
  return Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name] ?? null)]));
}

/** The settings that a result or a model records; none for any other table. */
export function settingsOf(made: unknown): About['settings'] {
  return (made as { about?: About }).about?.settings ?? {};
}
