import { didYouMean } from '../wording/nearest.js';

/** A mistake in what the user gave, as opposed to a fault of ours. Its message names the cause and the cure. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The entry of a table of named things, such as scorers. Letter case does not matter. */
export function choose<Name extends string>(what: string, name: string, choices: Record<Name, unknown>): Name {
  const names = Object.keys(choices) as Name[];
  const found = names.find((candidate) => candidate.toLowerCase() === String(name).toLowerCase());
  if (found !== undefined) return found;
  throw new InputError(
    `Unknown ${what} "${name}". Choose from: ${names.join(', ')}.${didYouMean(String(name), names)}`,
  );
}

/** The value, if it is a whole number within the bounds. */
export function wholeNumber(what: string, value: number, least: number, most = Infinity): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new InputError(`${what} must be a whole number ${range}, not ${value}.`);
}

/** The value, if it is finite and above zero. */
export function positiveNumber(what: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new InputError(`${what} must be a number above 0, not ${value}.`);
}
