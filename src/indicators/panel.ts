import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import type { Columns } from '../tables/result.js';
import { rowsByDomainOf } from '../words/corpus.js';
import type { GivenColumns } from './given-columns.js';
import { INDICATORS, type Indicator, type IndicatorOptions } from './options.js';

/** The table that the indicators fill in: a row for each patent, in the input's order. */
export class Panel {
  /** The settings that the indicators used. */
  readonly settings: Record<string, unknown> = {};
  readonly rowsByDomain: Map<string, number[]>;
  private readonly filled = new Map<string, Float64Array>();

  constructor(
    readonly given: GivenColumns,
    private readonly chosen: Indicator[],
    readonly call: IndicatorOptions & Run,
  ) {
    this.rowsByDomain = rowsByDomainOf(given.column('domain'));
  }

  /** Those of some indicators that are to be computed. */
  wants(...indicators: Indicator[]): Indicator[] {
    return indicators.filter((indicator) => this.chosen.includes(indicator));
  }

  /** The name of a column, which for the CD index says its window. */
  nameOf(column: string): string {
    return column.replace(/^cd5?/, `cd${this.call.cdYears ?? 5}`);
  }

  /** A column to fill in. NaN is missing. */
  column(name: string): Float64Array {
    if (!this.filled.has(name)) this.filled.set(name, new Float64Array(this.given.size).fill(NaN));
    return this.filled.get(name) as Float64Array;
  }

  /**
   * Tells that the files cannot give some indicators.
   * @throws InputError if they were asked for by name.
   */
  lacks(indicators: Indicator[], cause: string): void {
    const columns = this.wants(...indicators).map((indicator) => this.nameOf(indicator));
    if (columns.length === 0) return;
    if (this.call.only) throw new InputError(`Cannot compute ${columns.join(', ')}: ${cause}.`);
    this.call.notify('indicators-empty', { columns, cause });
  }

  /** The given columns, the indicators and then the `counts` behind them. */
  toColumns(counts: string[]): Columns {
    const measured = [...this.chosen.flatMap((indicator) => INDICATORS[indicator].columns), ...counts];
    const columnOf = (values?: Float64Array): unknown[] => (values ? withNulls(values) : this.given.nulls());
    return {
      ...this.given.toColumns(),
      ...Object.fromEntries(measured.map((name) => [this.nameOf(name), columnOf(this.filled.get(name))])),
    };
  }
}

function withNulls(values: Float64Array): (number | null)[] {
  const column = new Array<number | null>(values.length).fill(null);
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) column[row] = values[row];
  return column;
}
