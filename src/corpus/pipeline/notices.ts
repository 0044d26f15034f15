import { InputError } from '../../run/errors.js';
import { counted, digits } from '../../wording/counts.js';
import { groupBy } from '../../collections/group-by.js';
import { EVENTS, type Event } from '../events.js';
import type { Input } from '../input.js';
import type { FileOptions } from '../options.js';
import { PATENT_COLUMNS } from '../patent.js';
import { describeColumns, describeLeftOut, describeSkipped, type ReadSummary } from '../summary.js';
import { foldHeader } from '../tabular/fields.js';

const SKIPPED_SHOWN = 20;
/** A few designs without an abstract are not worth a notice. */
const TELLING_SHARE = 0.1;

/** Which columns were taken for what, wherever the headers do not say it themselves. */
export function columnNotices(inputs: Input[], event: Event): string[] {
  const dates: string[] = EVENTS[event].flat();
  const shown = [
    ...PATENT_COLUMNS.filter((name) => name !== 'year' && name !== 'date'),
    ...dates,
    'cpc',
    'ipc',
    'uspc',
  ];
  const takenFrom = ({ columns = {}, details }: Input): string => {
    const taken = Object.entries(columns).filter(([field]) => shown.includes(field));
    const isPlain = taken.every(([field, name]) => foldHeader(field) === foldHeader(name));
    return details || isPlain ? '' : describeColumns(Object.fromEntries(taken));
  };
  return [...groupBy(inputs, takenFrom)].flatMap(([taken, [{ name, format }, ...others]]) => {
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    return taken ? `Columns of ${name}${more} (${format}): ${taken}. Change any with --column FIELD=NAME.` : [];
  });
}

/** Refuses a column that the user named and no table has. */
export function checkChosenColumns(inputs: Input[], { columns: chosen = {} }: FileOptions): void {
  for (const [field, name] of Object.entries(chosen)) {
    if (!name || inputs.some(({ columns }) => foldHeader(columns?.[field] ?? '') === foldHeader(name))) continue;
    throw new InputError(`No table has a column "${name}" to take for ${field}. Check its spelling.`);
  }
}

/** What the user should know once everything is read. */
export function closingNotices(summary: ReadSummary): string[] {
  const { read, merged, leftOut, kept, titlesOnly, skipped } = summary;
  const unlisted = skipped.length - SKIPPED_SHOWN;
  const some = titlesOnly === kept ? 'The patents' : `${digits(titlesOnly)} of the ${counted(kept, 'patent')}`;
  return [
    skipped.length > 0 &&
      [
        `Skipped ${counted(skipped.length, 'record')} that could not be read:`,
        ...skipped.slice(0, SKIPPED_SHOWN).map(describeSkipped),
        ...(unlisted > 0 ? [`  and ${digits(unlisted)} more, which the summary lists (--summary)`] : []),
      ].join('\n'),
    merged > 0 && `Merged ${counted(merged, 'duplicate record')} into earlier ones with the same id and kind.`,
    kept > 0 &&
      Object.keys(leftOut).length > 0 &&
      `Kept ${digits(kept)} of ${counted(read - merged, 'patent')}. Left out (${describeLeftOut(summary)}).`,
    titlesOnly > TELLING_SHARE * kept &&
      `${some} have a title and no other text, so their results rest on titles alone. An export with abstracts would give better ones.`,
  ].filter((notice) => notice !== false);
}
