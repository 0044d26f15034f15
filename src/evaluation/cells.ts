import { InputError } from '../run/errors.js';
import { indices } from '../collections/indices.js';
import type { JudgeOptions } from './evidence.js';

/** One thing that is judged: a method with its settings. Those that do not apply to it are absent. */
export interface Cell {
  method: string;
  trend?: string;
  filter?: boolean;
  window?: string;
  sigma?: number | null;
  topics?: number | null;
  seed?: number | null;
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

/** The cells followed by the baselines, and which of them the rows are compared with. */
export interface Lineup {
  cells: Cell[];
  labels: string[];
  rivals: number[];
}

/** Checks the names before any work is done. */
export function lineUp(methods: Cell[], { against }: JudgeOptions, withLength = true): Lineup {
  const cells = [...methods, ...BASELINES.slice(0, withLength ? undefined : -1).map((method) => ({ method }))];
  const labels = labelCells(cells);
  const repeated = labels.find((label, at) => labels.indexOf(label) < at);
  if (repeated !== undefined) {
    throw new InputError(
      `Two methods are called "${repeated}". Give each a name of its own (${BASELINES.join(', ')} are taken).`,
    );
  }
  const named = (name: string): number[] => {
    const found = indices(cells.length).filter((at) =>
      [cells[at].method, labels[at]].some((text) => text.toLowerCase() === String(name).toLowerCase()),
    );
    if (found.length > 0) return found;
    const choices = [...new Set(cells.map(({ method }) => method))].join(', ');
    throw new InputError(`Cannot compare against "${name}", which is not being evaluated. Choose from: ${choices}.`);
  };
  return { cells, labels, rivals: against === undefined ? indices(cells.length) : [against].flat().flatMap(named) };
}
