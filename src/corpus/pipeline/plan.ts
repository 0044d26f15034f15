import { InputError } from '../../run/errors.js';
import type { Run } from '../../run/run.js';
import { datedEvent, yearOf, type Event } from '../events.js';
import type { PatentRecord } from '../format.js';
import type { Input } from '../input.js';
import type { FileOptions, SelectionOptions } from '../options.js';
import type { BatchOptions } from '../patent.js';
import { AddedColumns } from './added-columns.js';
import { CitationCounter } from './citations.js';
import { Details } from './details.js';
import { domainOf, filtersFor, yearFilter, type Filter } from './filters.js';
import { Merger } from './merge.js';
import { checkChosenColumns, columnNotices } from './notices.js';
import { Pass } from './pass.js';
import { Selection } from './selection.js';

export type PlanOptions = FileOptions & SelectionOptions;

/**
 * All that has to be known of the inputs before their first patent can be given. For one large file and no choice
 * that depends on the other patents, that is nothing, and the file is read once.
 */
export class Plan {
  readonly event: Event;
  readonly filters: Filter[];
  readonly merger: Merger;
  readonly addedColumns: AddedColumns;
  /** Raised on every reading, so that every result has them. */
  readonly notices: string[];
  counter: CitationCounter | undefined;
  /** The reading of the tables of details. */
  detailsPass: Pass | undefined;
  private details: Details | undefined;
  private selection: Selection | undefined;

  constructor(
    readonly inputs: Input[],
    readonly options: PlanOptions & Pick<BatchOptions, 'needsReferences'>,
  ) {
    const patents = inputs.filter(({ details }) => !details);
    if (patents.length === 0) {
      throw new InputError(
        `${inputs[0].name} (${inputs[0].format}) has no text column; it only adds details to patents. ` +
          'Give it together with the patents, or name a column with --column abstract=NAME.',
      );
    }
    checkChosenColumns(inputs, options);
    this.event =
      options.yearOf ??
      datedEvent((field) => inputs.some(({ columns, details }) => (columns ? field in columns : !details)));
    this.filters = filtersFor(options, this.event);
    this.merger = new Merger(patents, this.event);
    this.addedColumns = new AddedColumns(inputs);
    this.notices = columnNotices(inputs, this.event);
    if (this.event !== (options.yearOf ?? 'grant')) {
      this.notices.push(`There is no grant or publication date, so years are those of ${this.event}.`);
    }
  }

  /** Whether every record of the inputs becomes a patent. */
  get keepsAll(): boolean {
    return this.filters.length === 0 && !this.selection && !this.details && this.merger.merged === 0;
  }

  /** Reads the inputs as often as the options need. With `mergeFirst`, that is at least once. */
  async prepare(run: Run, mergeFirst: boolean): Promise<void> {
    const { options, merger } = this;
    const tables = this.inputs.filter(({ details }) => details);
    const selects = Boolean(options.onePerInvention || options.minDomainSize);
    const surveys = tables.length > 0 || selects || options.countCitations;
    const isSurveyed = surveys || mergeFirst;
    for (const input of isSurveyed ? tables : this.inputs) this.addedColumns.expect(input);
    if (!isSurveyed) return;

    const isOutsideYears = yearFilter(options, this.event);
    let details: Details | undefined;
    let selection: Selection | undefined;
    do {
      details = tables.length > 0 ? new Details(tables, Boolean(options.needsReferences)) : undefined;
      selection = selects ? new Selection(options) : undefined;
      this.counter = options.countCitations ? new CitationCounter() : undefined;
      for await (const { records } of merger.distinct(new Pass(options, run))) {
        for (const record of records) {
          this.addedColumns.see(record);
          if (!surveys) continue;
          this.counter?.add(record);
          if (!details) this.admit(record, (admitted) => selection?.add(admitted));
          else if (!isOutsideYears?.(record) || yearOf(record, this.event) === null) details.expect(record.id);
        }
      }
    } while (surveys && merger.wasIncomplete);

    if (details) {
      this.detailsPass = new Pass(options, run);
      this.notices.push(...(await details.load(this.detailsPass, this.counter)));
      this.details = details;
      if (selection) {
        for await (const records of this.kept(new Pass(options, run)))
          for (const record of records) selection.add(record);
      }
    }
    if (this.counter) this.notices.push(await this.counter.finish(run));
    this.selection = selection;
  }

  /** The records of the study, merged and joined. `leaveOut` hears the reason for each of the others. */
  async *kept(pass: Pass, leaveOut?: (reason: string) => void): AsyncGenerator<PatentRecord[]> {
    let number = 0;
    for await (const { input, records } of this.merger.distinct(pass)) {
      const kept: PatentRecord[] = [];
      const select = (record: PatentRecord): void => {
        const reason = this.selection?.reasonAgainst(number++);
        if (reason) leaveOut?.(reason);
        else kept.push(record);
      };
      for (const record of records) {
        const joined = this.details ? this.details.join(record, input, pass) : record;
        if (joined) this.admit(joined, select, leaveOut);
        else leaveOut?.('conflicting details');
      }
      yield kept;
    }
  }

  /** Hands on a record that passes the filters, with its domain. */
  private admit(record: PatentRecord, take: (record: PatentRecord) => void, leaveOut?: (reason: string) => void): void {
    for (const filter of this.filters) {
      const reason = filter(record);
      if (reason) return leaveOut?.(reason);
    }
    const { domains } = this.options;
    take(domains ? { ...record, domain: domainOf(record, domains) } : record);
  }
}
