import { withRoom } from '../../compute/with-room.js';
import { toNotice, type Notice } from '../../notices/notice.js';
import { InputError } from '../../run/errors.js';
import { groupBy } from '../../collections/group-by.js';
import type { PatentRecord } from '../format.js';
import type { Input } from '../input.js';
import { TEXT_FIELDS } from '../patent.js';
import type { CitationCounter } from './citations.js';
import { KeyIndex } from './key-index.js';
import type { Pass } from './pass.js';
import { completed, joinId, kindOf, LIST_FIELDS } from './record.js';
import { PendingValues, type Pending } from './pending-values.js';

const COMPARED = ['citations', 'maintenance', 'domain'] as const;

/** One file's rows for a patent as one. Rows with a sequence are parts of a whole, such as its claims. */
function joinedRows(rows: Pending[]): Pending {
  if (rows[0].sequence === undefined) {
    // A patent may have thousands of rows in a table of citations, too many to unite one by one.
    const references = [...new Set(rows.flatMap((row) => row.references ?? []))];
    const whole = rows.map((row) => ({ ...row, references: null }) as PatentRecord).reduce(completed);
    return references.length > 0 ? { ...whole, references } : whole;
  }
  const ordered = rows.toSorted((a, b) => (a.sequence as number) - (b.sequence as number));
  const whole: Pending = {};
  const isGiven = (field: keyof Pending): boolean => rows.some((row) => row[field]);
  for (const field of TEXT_FIELDS.filter(isGiven)) whole[field] = ordered.flatMap((row) => row[field] ?? []).join('\n');
  for (const field of LIST_FIELDS.filter(isGiven))
    whole[field] = [...new Set(ordered.flatMap((row) => row[field] ?? []))];
  return whole;
}

/** The kind code, where it tells documents apart. A US number alone names one document, whatever code is beside it. */
function tellingKind(record: PatentRecord): string | undefined {
  const kind = kindOf(record);
  return kind && /^[A-Z]\d?$/.test(kind) && !/^US\D*\d{5}/.test(joinId(record.id)) ? kind : undefined;
}

/**
 * The rows that are about a document of this kind: an EP application and its grant share a number. Sources differ on
 * the digit (B and B1), so it counts only where a row has the very code.
 */
function rowsAbout(kind: string | undefined, rows: Pending[]): Pending[] {
  if (!kind) return rows;
  const wanted = rows.some((row) => row.kind === kind) ? kind : kind[0];
  return rows.filter((row) => !row.kind || row.kind.startsWith(wanted));
}

/** Joins tables of details, which may be many gigabytes and in any order, to the patents that they name. */
export class Details {
  private readonly patents = new KeyIndex();
  private readonly pending = new PendingValues();
  private hasDetails = new Uint8Array(1024);

  constructor(
    private readonly inputs: Input[],
    private readonly needsReferences: boolean,
  ) {}

  /** Asks for a patent's details. Patents must be expected in the order in which they will be joined. */
  expect(id: string): void {
    this.hasDetails = withRoom(this.hasDetails, this.patents.add(joinId(id)) + 1);
  }

  /** Reads the tables, and says how each one joined. */
  async load(pass: Pass, counter?: CitationCounter): Promise<Notice[]> {
    const notices: Notice[] = [];
    const numberOf = (id: string): number => this.patents.find(joinId(id));
    for (const [source, input] of this.inputs.entries()) {
      const onlyCites = Object.keys(input.columns ?? {}).join() === 'id,references';
      const isJoined = !onlyCites || this.needsReferences;
      if (!isJoined && !counter) {
        notices.push(toNotice('citations-unused', { file: input.name }));
        continue;
      }
      const joined = new Uint8Array(this.patents.size);
      let count = 0;
      for await (const { records } of pass.read([input], (id) => numberOf(id) >= 0)) {
        for (const record of records) {
          if (record.references) counter?.add(record);
          const patent = isJoined ? numberOf(record.id) : -1;
          if (patent < 0) continue;
          const values: Pending = Object.assign({ source }, record);
          values.id = values.position = undefined;
          values.kind = tellingKind(record);
          this.pending.add(patent, values);
          count += 1 - joined[patent];
          joined[patent] = this.hasDetails[patent] = 1;
        }
      }
      if (!isJoined || input.format === 'uspto-maintenance-fee-codes') continue;
      // A table of the user's own that joins nothing was more likely meant to hold patents itself.
      if (count === 0 && !onlyCites && !input.format.includes('-') && this.patents.size > 0) {
        throw new InputError(
          `${input.name} has no text column, and none of its ids is in the other files. ` +
            'Say which column holds text with `columns` abstract=NAME.',
        );
      }
      notices.push(toNotice('details-joined', { file: input.name, count, total: this.patents.size }));
    }
    return notices;
  }

  /** The record with its gaps filled. A count, status or domain on which files disagree is rejected. */
  join(record: PatentRecord, input: Input, pass: Pass): PatentRecord | null {
    const patent = this.patents.find(joinId(record.id));
    if (!this.hasDetails[patent]) return record;
    const kind = tellingKind(record);
    for (const [source, numbered] of groupBy(this.pending.get(patent), (row) => row.source as number)) {
      const rows = rowsAbout(kind, numbered);
      if (rows.length === 0) continue;
      const whole = completed(record, joinedRows(rows));
      whole.kind = record.kind;
      const clash = COMPARED.find((field) => rows.some((row) => (row[field] ?? whole[field]) !== whole[field]));
      if (clash) {
        pass.reject(
          input,
          record.position,
          `${this.inputs[source].name} gives "${record.id}" a second value of ${clash}`,
        );
        return null;
      }
      // A table's own year may be that of another event than the date joined to it.
      record = record.year && !whole.date?.startsWith(`${record.year}`) ? { ...whole, date: record.date } : whole;
    }
    return record;
  }
}
