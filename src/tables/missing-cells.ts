/**
 * What an expression makes of a missing cell. JavaScript counts null as 0 or as "null", and throws at its methods.
 * Here, as in pandas, it is no number, it contains nothing, and what is made from it is missing too.
 */
import type { ColumnTable } from 'arquero';
import { CALL, COMPUTED, type CellUse, type Step } from './expression-source.js';

/** A use with what it gives when its cell is missing. */
export interface AnsweredUse extends CellUse {
  answer: unknown;
}

const ANSWERS = new Map<Step | undefined, unknown>([
  ...['includes', 'startsWith', 'endsWith', 'some', 'every'].map((name) => [name, false] as const),
  ...['indexOf', 'lastIndexOf', 'findIndex', 'search'].map((name) => [name, -1] as const),
  ['match', null],
]);

export function answerUses(uses: CellUse[], table: ColumnTable): AnsweredUse[] {
  return uses.map((use) => {
    if (use.steps.length > 0) return { ...use, answer: use.as === 'text' ? '' : ANSWERS.get(use.steps.at(-2)) };
    if (!use.as) return { ...use, answer: null };
    const isText = use.as === 'text' || (use.as === 'either' && holdsText(table.column(use.column ?? '') ?? []));
    return { ...use, steps: [Symbol.toPrimitive, CALL], answer: isText ? '' : NaN };
  });
}

function holdsText(column: Iterable<unknown>): boolean {
  for (const value of column) if (value != null) return typeof value === 'string';
  return false;
}

/** The source with a test for a missing cell around each use that needs one. */
export function guardSource(source: string, uses: AnsweredUse[]): string {
  const insertions = uses
    .filter(({ steps }) => steps.length > 0)
    .flatMap(({ cell, answer, start, end }) => [
      { at: start, text: `(${cell} == null ? ${answer === '' ? "''" : answer} : ` },
      { at: end, text: ')' },
    ]);
  return insertions
    .sort((a, b) => b.at - a.at)
    .reduce((guarded, { at, text }) => guarded.slice(0, at) + text + guarded.slice(at), source);
}

/**
 * For a function whose source cannot be changed: a value to put in a missing cell, which follows the steps of each use
 * to its answer. Where the function also looks at the cell itself, it must see that it is missing.
 */
export function standIn(all: AnsweredUse[]): unknown {
  // No stand-in is equal to a literal.
  const uses = all.filter(({ steps, equals }) => steps.length > 0 || equals !== 'literal');
  const bare = uses.filter(({ steps }) => steps.length === 0);
  if (bare.length === uses.length || bare.some(({ equals }) => equals === 'null')) return null;
  // Unlike null, undefined is no number.
  if (bare.length > 0) return undefined;
  const after = (remaining: AnsweredUse[], taken: number): unknown => {
    const ended = remaining.find(({ steps }) => steps.length === taken);
    if (ended || remaining.length === 0) return ended?.answer;
    const take = (step: Step): unknown =>
      after(
        remaining.filter(({ steps }) => steps[taken] === step || steps[taken] === COMPUTED),
        taken + 1,
      );
    return new Proxy(() => {}, { get: (_, key) => take(key), apply: () => take(CALL) });
  };
  return after(uses, 0);
}
