import { percentilesWithin } from '../compute/ranks.js';
import { compareText } from '../collections/compare-text.js';
import { indices } from '../collections/indices.js';
import type { Columns } from '../tables/result.js';
import type { Domain } from '../words/corpus.js';
import type { PlannedDomain } from './domains.js';
import type { Field } from './reference.js';
import type { Scores } from './scorer.js';

const NUMBERS = ['score', 'percentile', 'novelty', 'influence'];
/** Passed through where the input has them, so that a ranking can be judged. */
const OUTCOMES = ['citations', 'maintenance'] as const;

/** Gathers the domains' scores into one row for each patent of the portfolio. */
export class RankingTable {
  private readonly columns = new Map<string, unknown[]>();

  constructor(
    private readonly field: Field,
    plan: PlannedDomain[],
  ) {
    const { corpus, portfolioSize, members } = field;
    const patents = corpus.patents.slice(0, portfolioSize);
    for (const name of ['id', 'kind', 'title', 'year', 'domain', 'assignee'] as const) {
      this.columns.set(
        name,
        patents.map((patent) => patent[name]),
      );
    }
    for (const name of NUMBERS) this.column(name);
    for (const { name, obstacle } of plan) {
      for (const row of (members.get(name) as number[]).filter((member) => member < portfolioSize)) {
        const wordless = corpus.texts[row].tokens.length === 0;
        this.column('domain')[row] ??= name;
        this.column('reason')[row] = wordless ? 'no usable words' : patents[row].year === null ? 'no year' : obstacle;
      }
    }
  }

  /** Fills in a domain's rows. A reason that is already there stands. */
  async add({ rows, patents }: Domain, { score, novelty, influence, explain }: Scores): Promise<void> {
    const years = patents.map(({ year }) => year);
    const percentile = percentilesWithin(score, years);
    for (const [name, values] of Object.entries({ score, percentile, novelty, influence, ...(await explain?.()) })) {
      const column = this.column(name);
      rows.forEach((row, at) => {
        if (row < column.length && !Number.isNaN(values?.[at])) column[row] ??= values?.[at] ?? null;
      });
    }
  }

  /** The columns, by percentile, then score, then id; patents without a score come last. */
  bestFirst(): Columns {
    const { patents, texts } = this.field.corpus;
    const [score, percentile] = NUMBERS.map((name) => this.column(name) as (number | null)[]);
    const reason = this.column('reason');
    score.forEach((value, row) => value === null && (reason[row] ??= 'the scorer gave no score'));
    const order = indices(score.length).sort(
      (a, b) =>
        (percentile[b] ?? -1) - (percentile[a] ?? -1) ||
        (score[b] ?? 0) - (score[a] ?? 0) ||
        compareText(patents[a].id, patents[b].id) ||
        compareText(patents[a].kind ?? '', patents[b].kind ?? ''),
    );
    const names = [...[...this.columns.keys()].filter((name) => name !== 'reason'), 'reason'];
    const outcomes = OUTCOMES.filter((name) => order.some((row) => patents[row][name] !== null));
    return Object.fromEntries([
      ...names.map((name) => [name, order.map((row) => this.column(name)[row])]),
      ['date', order.map((row) => patents[row].date)],
      ['words', order.map((row) => texts[row].tokens.length)],
      ...outcomes.map((name) => [name, order.map((row) => patents[row][name])]),
    ]);
  }

  private column(name: string): unknown[] {
    if (!this.columns.has(name)) this.columns.set(name, new Array(this.field.portfolioSize).fill(null));
    return this.columns.get(name) as unknown[];
  }
}
