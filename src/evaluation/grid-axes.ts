/** The lists that a grid crosses, and those of the repairs. */
import { boolean, listOf } from '../options/kinds.js';
import { withFlag, type OptionSpec, type Schema } from '../options/schema.js';
import {
  REPAIR_OPTIONS,
  REPAIRS,
  repairsOf,
  type RepairOptions,
  type Repairs,
  type TopicSource,
} from '../ranking/paper/repairs.js';

/**
 * Each of the `Repairs` as a list to try, such as `exposure: [false, true]`. A repaired cell is named after what it
 * changes, as in "MGTF + shares + weighted".
 */
export type RepairGrid = { [Name in keyof Repairs]?: Repairs[Name] | readonly Repairs[Name][] };

const SWITCHES: Record<string, boolean> = { on: true, yes: true, true: true, off: false, no: false, false: false };
export const onOrOff: OptionSpec = { ...boolean, parse: (typed) => SWITCHES[typed.toLowerCase()] ?? typed };

export const REPAIR_GRID_OPTIONS: Schema<RepairGrid> = {
  exposure: withFlag(
    listOf(onOrOff),
    '--exposure <list>',
    "cross a topic's counts and its shares of the year: off, on",
  ),
  states: withFlag(listOf(REPAIR_OPTIONS.states), '--states <list>', 'cross these numbers of levels; 0 for none'),
  weighted: withFlag(
    listOf(onOrOff),
    '--weighted <list>',
    "cross summing a patent's topics and weighting them: off, on",
  ),
  topicsFrom: withFlag(
    listOf(REPAIR_OPTIONS.topicsFrom),
    '--topics-from <list>',
    'cross these sources of topics: lda, areas, words, table',
  ),
};

type Grid = RepairGrid & Pick<RepairOptions, 'ownTopics'>;

/** The distinct values of a list, or the usual one alone. */
export function axis<Value>(values: Value | readonly Value[] | undefined, usual: Value): Value[] {
  return [...new Set([values ?? usual].flat() as Value[])];
}

export const triesRepairs = (grid: Grid): boolean =>
  grid.ownTopics !== undefined || REPAIRS.some((name) => grid[name] !== undefined);

/** Every combination once, as the repairs that are on. Words never have levels, whatever the other sources try. */
export function crossRepairs(grid: Grid): Partial<Repairs>[] {
  const sources = axis<TopicSource>(grid.topicsFrom, grid.ownTopics ? 'table' : 'lda');
  return sources.flatMap((topicsFrom) =>
    axis(topicsFrom === 'words' && sources.length > 1 ? 0 : grid.states, undefined).flatMap((states) =>
      axis(grid.exposure, false).flatMap((exposure) =>
        axis(grid.weighted, false).map((weighted) => repairsOf({ topicsFrom, states, exposure, weighted })),
      ),
    ),
  );
}
