import type { ColumnTable } from 'arquero';
import type { Notice } from '../notices/notice.js';
import { table } from './table.js';

/** How a result was made, and what its reader should know. */
export interface About {
  /** The settings with their defaults filled in, and the engine and tensor backend where one was used. */
  settings: Record<string, unknown>;
  notices: string[];
  /** The same notices as data. */
  noticeData: Notice[];
}

/** A run, or the `about` of an earlier result. */
export type Noticed = Pick<About, 'notices' | 'noticeData'>;

/** An Arquero table that records how it was made. Tables derived from it have no such record. */
export type Result = ColumnTable & { readonly about: About };

/** Equally long columns by name. A missing value is null. */
export type Columns = Record<string, ArrayLike<unknown>>;

/** The settings, with the notices so far. */
export function aboutOf<Settings extends About['settings']>(
  settings: Settings,
  run?: Noticed,
): About & { settings: Settings } {
  return { settings, notices: [...(run?.notices ?? [])], noticeData: [...(run?.noticeData ?? [])] };
}

/** Columns as a table that records the settings and the run's notices. */
export function toResult(columns: Columns, settings: About['settings'], run?: Noticed): Result {
  return Object.assign(table(columns), { about: aboutOf(settings, run) });
}

/** Rows as columns. The names are given, so that no rows still make a table with columns. */
export function toColumns<Row>(rows: readonly Row[], names: readonly (keyof Row & string)[]): Columns {
  return Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name] ?? null)]));
}

/** The settings that a result or a model records; none for any other table. */
export function settingsOf(made: unknown): About['settings'] {
  return (made as { about?: About } | undefined)?.about?.settings ?? {};
}
