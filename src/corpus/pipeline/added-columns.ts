import type { PatentRecord } from '../format.js';
import type { Input } from '../input.js';
import { asWritten, OPTIONAL_COLUMNS, type OptionalColumn } from '../patent.js';

const WRITTEN_NAMES = OPTIONAL_COLUMNS.map(asWritten);

/** Finds out which columns follow those that every patent table has: the optional ones, then the user's own. */
export class AddedColumns {
  private readonly given = new Set<OptionalColumn>();
  private readonly written = new Set<string>();

  constructor(private readonly inputs: Input[]) {}

  /** Counts on the columns of an input whose records cannot all be seen before the table's header is written. */
  expect({ gives }: Input): void {
    for (const name of gives) this.given.add(name);
  }

  see(record: PatentRecord): void {
    for (const name of OPTIONAL_COLUMNS) if (record[name] != null) this.given.add(name);
    if (record.extra) for (const name of WRITTEN_NAMES) if (record.extra.has(name)) this.written.add(name);
  }

  /** A user's `status` of which nothing is understood stays as it is, under its own name. */
  get names(): string[] {
    const own = this.inputs.flatMap(({ extraNames = [] }) => [...extraNames]);
    const optional = OPTIONAL_COLUMNS.filter((name) => this.given.has(name) || own.includes(name));
    const written = optional.filter((name) => this.given.has(name)).map(asWritten);
    return [...new Set([...optional, ...written.filter((name) => this.written.has(name)), ...own])];
  }
}
