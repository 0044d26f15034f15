import type { Run } from '../../run/run.js';
import type { PatentRecord } from '../format.js';
import type { OptionalColumn } from '../patent.js';

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 40;

/** Counts the cells of optional columns that were not understood, to tell the user of them. */
export class UnreadCells {
  private readonly columns = new Map<string, { count: number; examples: Set<string> }>();

  add(record: PatentRecord): void {
    for (const column in record.unread) {
      // Another file may have filled the gap.
      if (record[column as OptionalColumn] != null) continue;
      const found = this.columns.get(column) ?? { count: 0, examples: new Set() };
      this.columns.set(column, found);
      found.count++;
      const text = record.unread[column as OptionalColumn] as string;
      if (found.examples.size < EXAMPLES) found.examples.add(text.slice(0, EXAMPLE_LENGTH));
    }
  }

  tell(run: Run): void {
    for (const [column, { count, examples }] of this.columns) {
      run.notify('unread-values', { column, count, examples: [...examples] });
    }
  }
}
