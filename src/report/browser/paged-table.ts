import { digits } from '../../wording/counts.js';
import { element, fill, type Child } from './dom.js';

export interface Column<Row> {
  heading: string;
  /** What it is sorted by. Rows without a value come last either way. */
  value(row: Row): number | string | null;
  /** Default: the value. */
  cell?(row: Row): Child;
  /** Whether the first click sorts upwards, as suits text. */
  ascending?: boolean;
  /** The style of its cells. */
  style?: 'main' | 'number' | 'remark';
  hint?: string;
  /** Whether it is shown only while the table is sorted by it. */
  occasional?: boolean;
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** A table that sorts by any column and draws one page of its rows. */
export class PagedTable<Row> {
  /** The rows that pass the filter, in order. */
  shown: Row[] = [];
  /** Hears of each new order. */
  onSort?: (heading: string) => void;
  private sorted: Row[];
  private passes: (row: Row) => boolean = () => true;
  private order: { column: Column<Row>; ascending: boolean } | undefined;
  private page = 0;
  private readonly headings: HTMLElement[];
  private readonly body = element('tbody');
  private readonly place = element('span', { 'aria-live': 'polite' });
  private readonly previous = element('button', { class: 'quiet', click: () => this.turn(-1) }, '← Previous');
  private readonly next = element('button', { class: 'quiet', click: () => this.turn(1) }, 'Next →');

  constructor(
    private readonly rows: Row[],
    readonly columns: Column<Row>[],
    private readonly frame: { table: HTMLElement; pager: HTMLElement; pageSize: number },
  ) {
    this.sorted = rows;
    this.headings = columns.map((column) => {
      const click = (): void => this.sort(column, this.order?.column === column ? !this.order.ascending : undefined);
      const button = element('button', { click, title: column.hint ?? '' }, column.heading);
      return element('th', { scope: 'col', class: column.style ?? '' }, button);
    });
    fill(frame.table, element('thead', {}, element('tr', {}, this.headings)), this.body);
    fill(frame.pager, this.previous, this.place, this.next);
  }

  /** Rows that tie keep the order that they were given in. */
  sort(column: Column<Row>, ascending = column.ascending ?? false): void {
    this.order = { column, ascending };
    const sign = ascending ? 1 : -1;
    const keyed = this.rows.map((row) => ({ row, value: column.value(row) }));
    keyed.sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return sign * (typeof a === 'number' ? a - (b as number) : collator.compare(a, b as string));
    });
    this.sorted = keyed.map(({ row }) => row);
    this.headings.forEach((heading, at) => {
      if (this.columns[at] === column) heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
      else heading.removeAttribute('aria-sort');
    });
    this.onSort?.(column.heading);
    this.filter(this.passes);
  }

  filter(passes: (row: Row) => boolean): void {
    this.passes = passes;
    this.shown = this.sorted.filter(passes);
    this.page = 0;
    this.draw();
  }

  private turn(pages: number): void {
    this.page += pages;
    this.draw();
    this.frame.table.scrollIntoView();
    this.body.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
  }

  private draw(): void {
    const { pageSize, pager, table } = this.frame;
    const first = this.page * pageSize;
    const rows = this.shown.slice(first, first + pageSize);
    const cellOf = (row: Row, { heading, value, cell, style }: Column<Row>): HTMLElement =>
      element('td', { class: style ?? '', 'data-heading': heading }, cell ? cell(row) : `${value(row) ?? ''}`);
    const columns = this.columns.filter((column) => !column.occasional || column === this.order?.column);
    this.headings.forEach((heading, at) => (heading.hidden = !columns.includes(this.columns[at])));
    fill(
      this.body,
      rows.map((row) =>
        element(
          'tr',
          {},
          columns.map((column) => cellOf(row, column)),
        ),
      ),
    );
    fill(this.place, `${digits(first + 1)}–${digits(first + rows.length)} of ${digits(this.shown.length)}`);
    this.previous.disabled = first === 0;
    this.next.disabled = first + pageSize >= this.shown.length;
    pager.hidden = this.shown.length <= pageSize;
    table.hidden = this.shown.length === 0;
  }
}
