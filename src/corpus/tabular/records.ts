import { inspect } from 'node:util';
import { datedEvent, EVENTS } from '../events.js';
import type { Reading } from '../format.js';
import type { FileOptions } from '../options.js';
import { parsePatentNumber } from '../patent-number.js';
import { PATENT_COLUMNS, TEXT_FIELDS } from '../patent.js';
import { matchColumns, type Match } from './columns.js';
import { orderShownBy, toDate, toYear, type DateOrder } from './dates.js';
import { foldHeader, type Field } from './fields.js';
import type { Cells, SequencedRecord } from './layout.js';
import { OWN_TABLE } from './layouts.js';
import { isBlank, type Rows, type Sheet } from './sheet.js';
import { BadValue, toClasses, toCount, toExtra, toId, toList, toMaintenance, toText } from './values.js';

const YEAR_OF = { date: 'year', filingDate: 'filingYear', priorityDate: 'priorityYear' } as const;
const DATE_FIELDS = Object.keys(YEAR_OF) as (keyof typeof YEAR_OF)[];

/** The fields whose columns show in the patent table. The others are kept among the user's own. */
const SHOWN = new Set<string>([...PATENT_COLUMNS, 'cpc', 'ipc', 'uspc']);

/** The user's own columns, under names that the patent table leaves free. */
export function extraColumns(names: string[], { layout, columns }: Match): [string, number][] {
  if (layout !== OWN_TABLE) return [];
  const used = new Set([...columns].filter(([field]) => SHOWN.has(field)).map(([, at]) => at));
  const taken = new Set<string>([...PATENT_COLUMNS, '__proto__']);
  return names.flatMap((header, at) => {
    if (used.has(at) || !foldHeader(header)) return [];
    let name = header;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${header}_${copy}`;
    taken.add(name.toLowerCase());
    return [[name, at]];
  });
}

/** A lone `assignee` column says who is first; `assignees` may add the others. */
function withFirst(first: string | null, all: string[] | null): string[] | null {
  if (first === null) return all;
  return all?.includes(first) ? [first, ...all.filter((name) => name !== first)] : [first, ...(all?.slice(1) ?? [])];
}

const patentId = (text: string): string => parsePatentNumber(text)?.id ?? text;

/** Turns the rows of one table into records. */
class RecordMaker {
  private names: string[] = [];
  private match!: Match;
  extras: [string, number][] = [];
  private dateOrder: DateOrder;
  private usedDates: Field[] = [];
  /** The field being read, for the message if it fails. */
  private field: Field = 'id';
  private cells: Cells = {};

  constructor(
    private readonly name: string,
    private readonly options: FileOptions,
    private readonly reading: Reading,
  ) {
    this.dateOrder = options.dateOrder;
  }

  records({ names, cells: rows, positions }: Rows): SequencedRecord[] {
    if (names !== this.names || !this.match) {
      this.names = names;
      this.match = matchColumns(names, this.options);
      this.extras = extraColumns(names, this.match);
      this.usedDates = EVENTS[this.options.yearOf ?? datedEvent((field) => this.match.columns.has(field))].flat();
    }
    const { layout, find } = this.match;
    const [fields, indices] = [[...this.match.columns.keys()], [...this.match.columns.values()]];
    for (const field of DATE_FIELDS) {
      const at = this.match.columns.get(field);
      if (at !== undefined) for (const row of rows) this.dateOrder ??= orderShownBy(row[at]);
    }
    const records: SequencedRecord[] = [];
    for (const [index, row] of rows.entries()) {
      this.cells = {};
      for (let at = 0; at < fields.length; at++) this.cells[fields[at]] = row[indices[at]];
      try {
        layout.adjust?.(this.cells, (header) => row[find(header) ?? -1]);
        const id = this.read('id', toId);
        if (id !== null && this.isTotal(id)) this.reading.onNotice(`Passed over the row "${id}" of ${this.name}.`);
        else if (id !== null) records.push(this.record(id, row, positions[index]));
        else if (!isBlank(row.map(toExtra))) this.reading.reject(positions[index], 'the row has no id');
      } catch (error) {
        if (!(error instanceof BadValue)) throw error;
        const cell = this.cells[this.field];
        const shown = typeof cell === 'string' ? JSON.stringify(cell) : inspect(cell, { breakLength: Infinity });
        const column = names[this.match.columns.get(this.field) ?? -1] ?? this.field;
        this.reading.reject(positions[index], `${shown.slice(0, 60)} in the column "${column}" ${error.message}`);
      }
    }
    return records;
  }

  /** Whether the row is a spreadsheet's line of sums. */
  private isTotal(id: string): boolean {
    return /^((grand |sub)?totals?|sum):?$/i.test(id) && isBlank(TEXT_FIELDS.map((field) => this.cells[field]));
  }

  private read<Value>(field: Field, convert: (cell: unknown, order: DateOrder) => Value): Value | null {
    const cell = this.cells[field];
    if (cell == null) return null;
    this.field = field;
    return convert(cell, this.dateOrder);
  }

  /** Only the dates that give the patent its year can make a row bad. */
  private readDate<Value>(field: Field, convert: (cell: unknown, order: DateOrder) => Value): Value | null {
    try {
      return this.read(field, convert);
    } catch (error) {
      if (this.usedDates.includes(field) || !(error instanceof BadValue)) throw error;
      return null;
    }
  }

  private record(id: string, row: unknown[], position: number): SequencedRecord {
    const { layout, find } = this.match;
    const number = layout === OWN_TABLE ? null : parsePatentNumber(id);
    const record: SequencedRecord = {
      position,
      id: number?.id ?? id,
      kind: this.read('kind', toText) ?? number?.kind,
      title: this.read('title', toText),
      abstract: this.read('abstract', toText),
      claims: this.read('claims', toText),
      description: this.read('description', toText),
      date: this.readDate('date', toDate),
      filingDate: this.readDate('filingDate', toDate),
      priorityDate: this.readDate('priorityDate', toDate),
      year: this.readDate('year', toYear),
      filingYear: this.readDate('filingYear', toYear),
      priorityYear: this.readDate('priorityYear', toYear),
      assignees: Array.isArray(this.cells.assignee)
        ? this.read('assignee', toList)
        : withFirst(this.read('assignee', toText), this.read('assignees', toList)),
      domain: this.read('domain', toText),
      uspc: this.read('uspc', toClasses),
      cpc: this.read('cpc', toClasses),
      ipc: this.read('ipc', toClasses),
      classes: this.read('classes', toClasses),
      citations: this.read('citations', toCount),
      references: this.reading.needsReferences ? this.read('references', toList)?.map(patentId) : null,
      application: this.read('application', toText),
      family: this.read('family', toText)?.replace(/^0+/, ''),
      maintenance: this.read('maintenance', toMaintenance),
      extra: this.extras.length > 0 ? new Map(this.extras.map(([name, at]) => [name, toExtra(row[at])])) : undefined,
    };
    for (const field of DATE_FIELDS) {
      if (record[field]?.length !== 4) continue;
      record[YEAR_OF[field]] ??= Number(record[field]);
      record[field] = null;
    }
    if (layout !== OWN_TABLE) record.title &&= record.title.replace(/\s+/g, ' ');
    if (layout.sequence) record.sequence = Number(row[find(layout.sequence) ?? -1]);
    return record;
  }
}

/** The rows of a table as checked records. The names of the user's own columns are added to `extraNames`. */
export async function* readRecords(
  sheet: Sheet,
  options: FileOptions,
  reading: Reading,
  extraNames: Set<string>,
): AsyncGenerator<SequencedRecord[]> {
  const maker = new RecordMaker(sheet.name, options, reading);
  for await (const rows of sheet.rows(reading)) {
    const records = maker.records(rows);
    for (const [name] of maker.extras) extraNames.add(name);
    yield records;
  }
}
