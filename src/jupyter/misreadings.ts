/** Ways to read a table that would give a wrong answer, or none, without a word. Only a cell can catch them. */
import { InputError } from '../run/errors.js';
import { isFrame } from '../tables/frame.js';
import { isTable } from '../tables/table-like.js';
import { unknownColumn } from '../tables/unknown-column.js';

/** Gives back the value whose property is about to be read. */
export function checkReading(value: unknown, name: string): unknown {
  if (name === 'column' && isTable(value) && (value.isFiltered() || value.isOrdered())) {
    throw new InputError(
      "`column` would ignore this table's filter and order. Write .array('name') for the values, or " +
        ".columnNames().includes('name') to ask whether it is there.",
    );
  }
  if (!isFrame(value) || !('$isSeries' in value) || name in value) return value;
  if (value.$isSeries) throw new InputError('A series takes no [ ]. Write .at(label) or .iat(position).');
  throw unknownColumn(value.columns, name);
}
