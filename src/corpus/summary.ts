import { describeColumns, describeLeftOut, describeSkipped, type SkippedRecord } from '../notices/catalog/reading.js';
import { counted } from '../wording/counts.js';

/** What was read from one file. */
export interface FileSummary {
  name: string;
  /** Such as "csv", "lens-csv" or "uspto-grant-xml". */
  format: string;
  records: number;
  /** Whether it only added details to the patents of other files. */
  details: boolean;
  /** For a table, the column that was taken for each field. */
  columns?: Record<string, string>;
}

export type { SkippedRecord };

/** What was read, what was left out and why. */
export interface ReadSummary {
  files: FileSummary[];
  /** Sound records of patents: those merged, those left out and those kept. */
  read: number;
  /** Records that repeated or completed an earlier one. */
  merged: number;
  /** How many patents each reason left out. A patent counts under its first. */
  leftOut: Record<string, number>;
  kept: number;
  /** How many of those kept have a title and no other text. */
  titlesOnly: number;
  /** With `skipBad`, every record that could not be read. */
  skipped: SkippedRecord[];
  /** With `countCitations`, the first and last year of the citing patents, where the files give them. */
  citingYears: [number, number] | null;
}

/** A summary in full, as lines of text. */
export function describeSummary(summary: ReadSummary): string {
  const { files, read, merged, leftOut, kept, skipped } = summary;
  return [
    `Read ${counted(read, 'record')} from ${counted(files.length, 'file')}:`,
    ...files.map(({ name, format, records, details, columns }) => {
      const taken = columns ? `; ${describeColumns(columns)}` : '';
      return `  ${name}: ${format}, ${counted(records, details ? 'detail' : 'record')}${taken}`;
    }),
    ...(skipped.length > 0
      ? [`Skipped ${counted(skipped.length, 'bad record')}:`, ...skipped.map(describeSkipped)]
      : []),
    ...(merged > 0 ? [`Merged ${counted(merged, 'repeated record')}.`] : []),
    ...(Object.keys(leftOut).length > 0 ? [`Left out (${describeLeftOut(summary)}).`] : []),
    `Kept ${counted(kept, 'patent')}.`,
  ].join('\n');
}
