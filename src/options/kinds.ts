/** The kinds of value that options have. `what` starts the error's sentence, as in "The number of topics". */
import { choose, InputError, positiveNumber, wholeNumber } from '../run/errors.js';
import type { OptionSpec } from './schema.js';

/** A value that is not of its option's kind at all, as opposed to one out of its range. */
export class WrongKindError extends InputError {}

/** Whether a value holds its entries as properties, which a list, a Map and a Promise do not. */
export const hasNamedEntries = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

const shown = (value: unknown): string =>
  typeof value === 'string'
    ? `"${value}"`
    : Array.isArray(value)
      ? 'a list'
      : typeof value === 'object'
        ? 'an object'
        : typeof value === 'function'
          ? 'a function'
          : String(value);

/** Any value that passes a test. `expected` ends the sentence "The option … must be". */
export function satisfying(expected: string, test: (value: unknown) => boolean): OptionSpec {
  return {
    check(value, name) {
      if (test(value)) return value;
      throw new WrongKindError(`The option \`${name}\` must be ${expected}, not ${shown(value)}.`);
    },
  };
}

export const boolean = satisfying('true or false', (value) => typeof value === 'boolean');
export const text = satisfying('text', (value) => typeof value === 'string');
export const callback = satisfying('a function', (value) => typeof value === 'function');
const number = satisfying('a number', (value) => typeof value === 'number');

/** Text that is no number stays text, for the check to refuse. */
const parseNumber = (typed: string): unknown =>
  typed.trim() === '' || Number.isNaN(Number(typed)) ? typed : Number(typed);

function numeric(check: (value: number) => number): OptionSpec {
  return { check: (value, name) => check(number.check(value, name) as number), parse: parseNumber };
}

export const whole = (what: string, least: number, most?: number): OptionSpec =>
  numeric((value) => wholeNumber(what, value, least, most));

export const positive = (what: string): OptionSpec => numeric((value) => positiveNumber(what, value));

export const between = (what: string, least: number, most: number): OptionSpec =>
  numeric((value) => {
    if (value >= least && value <= most) return value;
    throw new InputError(`${what} must be a number from ${least} to ${most}, not ${value}.`);
  });

/** One of some names, or of a table's keys, in any letter case. `what` is a noun, as in "engine". */
export function oneOf(what: string, choices: readonly string[] | object): OptionSpec {
  const table = Array.isArray(choices) ? Object.fromEntries(choices.map((name) => [name, null])) : choices;
  return { check: (value, name) => choose(what, text.check(value, name) as string, table as Record<string, unknown>) };
}

/** A list, or one item for a list of one. Its flag takes items between commas, and may be repeated. */
export function listOf(item: OptionSpec, { mayBeEmpty = false } = {}): OptionSpec {
  return {
    check(value, name) {
      const items = value instanceof Set ? [...value] : [value].flat();
      if (items.length > 0 || mayBeEmpty) return items.map((each) => item.check(each, name));
      throw new InputError(`The list of ${name} is empty. Give at least one, or leave it out.`);
    },
    parse: (typed, earlier) => [
      ...((earlier as unknown[] | undefined) ?? []),
      ...typed.split(',').map((part) => (item.parse ?? String)(part.trim())),
    ],
  };
}

/** A value that its own step checks, such as a table or a model. */
export const checkedLater: OptionSpec = { check: (value) => value };

/** Names that a result's `about.settings` records beside its options. */
export function records<Name extends string>(...names: Name[]): Record<Name, OptionSpec> {
  return Object.fromEntries(names.map((name) => [name, { ...checkedLater, isRecord: true }])) as Record<
    Name,
    OptionSpec
  >;
}
