import type { Repairs } from '../ranking/paper/repairs.js';
import { InputError } from '../run/errors.js';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import type { JudgeOptions } from './evidence.js';

/** One thing that is judged: a method with its settings. Those that do not apply to it are absent. */
export interface Cell extends Partial<Repairs> {
  method: string;
  trend?: string;
  filter?: boolean;
  window?: string;
  sigma?: number | null;
  topics?: number | null;
  seed?: number | null;
  /** In a row that is the mean over several seeds, their number. It has no `seed`. */
  seeds?: number | null;
}

/** Rankings that need no method, which every table has for comparison. */
export const BASELINES = ['chance', 'age', 'length'] as const;

const SYMBOLS = { sigma: 'σ', topics: 'K', seed: 'seed' } as const;

/** Names each cell by its method and by the settings that vary among the cells, such as "MGTF, σ = 5". */
export function labelCells(cells: readonly Cell[]): string[] {
  const varying = (Object.keys(SYMBOLS) as (keyof typeof SYMBOLS)[]).filter(
    (setting) => new Set(cells.flatMap((cell) => cell[setting] ?? [])).size > 1,
  );
  return cells.map((cell) =>
    [
      cell.method,
      ...varying.filter((setting) => cell[setting] != null).map((setting) => `${SYMBOLS[setting]} = ${cell[setting]}`),
    ].join(', '),
  );
}

/** One line of an evaluation: a cell, or the mean of cells that differ only by their seed. */
export interface Line {
  cell: Cell;
  label: string;
  /** The positions of its cells among those that are judged. */
  members: number[];
}

/** What is judged, which ends with the baselines, and how it is listed. */
export interface Lineup {
  /** For each cell. */
  labels: string[];
  lines: Line[];
  /** The positions of the lines that the others are compared with. */
  rivals: number[];
}

/** Each cell, and after the last of those that differ only by their seed, their mean. */
function listLines(cells: Cell[]): Line[] {
  const pools = [...groupBy(indices(cells.length), (at) => JSON.stringify({ ...cells[at], seed: null })).values()];
  const endingAt = new Map(pools.map((members) => [members.at(-1), members]));
  const lines = cells.flatMap((cell, at) => {
    const members = endingAt.get(at) ?? [];
    const isPool = members.length > 1 && cell.seed != null;
    return [
      { cell, members: [at] },
      ...(isPool ? [{ cell: { ...cell, seed: null, seeds: members.length }, members }] : []),
    ];
  });
  const labels = labelCells(lines.map(({ cell }) => cell));
  return lines.map((line, at) => ({ ...line, label: labels[at] }));
}

/** Checks the names before any work is done. */
export function lineUp(methods: Cell[], { against, rivals = [] }: JudgeOptions, withLength = true): Lineup {
  const others = [...rivals, ...BASELINES.slice(0, withLength ? undefined : -1)];
  const cells = [...methods, ...others.map((method) => ({ method }))];
  const labels = labelCells(cells);
  const lines = listLines(cells);
  const repeated = labels.find((label, at) => labels.indexOf(label) < at);
  if (repeated !== undefined) {
    throw new InputError(
      `Two methods are called "${repeated}". Give each a name of its own (${BASELINES.join(', ')} are taken).`,
    );
  }
  const named = (name: string): number[] => {
    const found = indices(lines.length).filter((at) =>
      [lines[at].cell.method, lines[at].label].some((text) => text.toLowerCase() === String(name).toLowerCase()),
    );
    if (found.length > 0) return found;
    const choices = [...new Set(cells.map(({ method }) => method))].join(', ');
    throw new InputError(`Cannot compare against "${name}", which is not being evaluated. Choose from: ${choices}.`);
  };
  return { labels, lines, rivals: against === undefined ? indices(lines.length) : [against].flat().flatMap(named) };
}
