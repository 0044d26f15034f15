import { InputError } from '../run/errors.js';
import { didYouMean } from '../wording/nearest.js';

/** The error for a column that is not among a table's names. */
export function unknownColumn(names: string[], name: string): InputError {
  const hint = didYouMean(name, names) || ` It has: ${names.join(', ')}.`;
  return new InputError(`The table has no column "${name}".${hint}`);
}
