import { toDate, toYear, type DateOrder } from './dates.js';
import type { Field } from './fields.js';
import { toApplication, toFamily, toFamilySize, toReferences, toStatus } from './optional-values.js';
import { BadValue, toClasses, toCount, toId, toList, toMaintenance, toText } from './values.js';

export type Converter = (cell: unknown, order: DateOrder) => unknown;

export const YEAR_OF = { date: 'year', filingDate: 'filingYear', priorityDate: 'priorityYear' } as const;
export const DATE_FIELDS = Object.keys(YEAR_OF) as (keyof typeof YEAR_OF)[];

function lenient(convert: Converter): Converter {
  return (cell, order) => {
    try {
      return convert(cell, order);
    } catch (error) {
      if (error instanceof BadValue) return null;
      throw error;
    }
  };
}

/** How each field's cells are read. Of the dates, only those that give the patent its year can make a row bad. */
export function convertersFor(usedDates: Field[]): Record<Field, Converter> {
  const dated = (field: Field, convert: Converter): Converter =>
    usedDates.includes(field) ? convert : lenient(convert);
  return {
    id: toId,
    kind: toText,
    title: toText,
    abstract: toText,
    claims: toText,
    description: toText,
    year: dated('year', toYear),
    date: dated('date', toDate),
    filingYear: dated('filingYear', toYear),
    filingDate: dated('filingDate', toDate),
    priorityYear: dated('priorityYear', toYear),
    priorityDate: dated('priorityDate', toDate),
    assignee: (cell) => (Array.isArray(cell) ? toList(cell) : toText(cell)),
    assignees: toList,
    domain: toText,
    cpc: toClasses,
    ipc: toClasses,
    uspc: toClasses,
    classes: toClasses,
    citations: toCount,
    references: lenient(toReferences),
    application: lenient(toApplication),
    family: lenient(toFamily),
    familySize: lenient(toFamilySize),
    status: toStatus,
    maintenance: toMaintenance,
  };
}
