import { collect, mapAhead } from '../compute/tasks.js';
import { numberIn } from '../corpus/join-by-id.js';
import { MAINTENANCE } from '../corpus/patent.js';
import { startCall } from '../options/check-options.js';
import { listOf, text } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { nameWithRepairs } from '../ranking/paper/repairs.js';
import { InputError } from '../run/errors.js';
import { isMissing } from '../store/cell-text.js';
import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { settingsOf } from '../tables/result.js';
import { rowsWith, type Row, type TableLike } from '../tables/table-like.js';
import { lineUp } from './cells.js';
import { toEvaluation, type Evaluation } from './evaluation-table.js';
import { JUDGE_OPTIONS, settleJudging, type Evidence, type JudgeOptions, type Outcome } from './evidence.js';
import { judgeDomain, judgedVerdicts } from './judge.js';
import { findNamedColumns } from './named-columns.js';

/** The options of `evaluateRanking`. */
export interface EvaluateRankingOptions extends JudgeOptions {
  /** The columns to judge, side by side; higher is better. Default: `score`. */
  scores?: string[];
}

const EVALUATE_RANKING_OPTIONS: Schema<EvaluateRankingOptions> = { ...JUDGE_OPTIONS, scores: listOf(text) };

function outcomeOf(row: Row): Outcome {
  const [year, citations] = ['year', 'citations'].map((column) => numberIn(row, column));
  if (citations < 0) throw new InputError(`${row.id} has ${citations} citations. Leave an unknown count empty.`);
  const maintenance = MAINTENANCE.find((status) => status === row.maintenance) ?? null;
  if (row.maintenance && !maintenance) {
    throw new InputError(`${row.id} has the maintenance status "${row.maintenance}". Use: ${MAINTENANCE.join(', ')}.`);
  }
  return {
    id: String(row.id),
    kind: row.kind ? String(row.kind) : null,
    year: Number.isNaN(year) ? null : year,
    date: row.date instanceof Date ? row.date.toJSON() : row.date ? String(row.date) : null,
    citations: Number.isNaN(citations) ? null : citations,
    maintenance,
  };
}

/** A patent that is listed twice would count twice, and make the intervals too narrow. */
function outcomesOf(rows: readonly Row[]): Outcome[] {
  const outcomes = rows.map(outcomeOf);
  for (const [first, second] of groupBy(outcomes, ({ id, kind }) => JSON.stringify([id, kind])).values()) {
    if (!second) continue;
    throw new InputError(
      `The ranking has "${first.id}" twice. Give each patent one row, and each method a column named in \`scores\`.`,
    );
  }
  return outcomes;
}

/** The core list says in `basis` what each score has read, which a table keeps through filters and files. */
function refuseOwnEvidence(rows: readonly Row[], columns: string[]): void {
  const judgesList = columns.some((column) => ['score', 'rank', 'citationPercentile'].includes(column));
  if (!judgesList || !rows.some(({ basis }) => /\bcitations\b/.test(String(basis)))) return;
  throw new InputError(
    'These scores have read the citations, so they cannot be judged by them. Judge `textPercentile`, or make the list ' +
      'with `without` set to citations.',
  );
}

/**
 * Judges scores that you already have against citations and maintenance fees, beside chance, age and length.
 *
 * The table needs `id`, `year`, the scores, and `citations` or `maintenance`. It may have `domain`, `kind`, `date` and
 * `words` (the length). What `rankPatents` gives has them all, if its input had.
 *
 * @example
 * const evaluation = await evaluateRanking(await rankPatents(patents));
 * const sideBySide = await evaluateRanking(table, { scores: ['ours', 'theirs'] });
 * const byDisruption = await evaluateRanking(ranked, { indicators, outcome: 'cd5', rivals: ['originality'] });
 * @throws InputError if there is too little to judge by.
 */
export async function evaluateRanking(ranked: TableLike, options: EvaluateRankingOptions = {}): Promise<Evaluation> {
  const run = startCall('evaluateRanking', EVALUATE_RANKING_OPTIONS, options);
  const judging = settleJudging(run);
  const { scores: columns = ['score'], against = null } = run;
  const rows = rowsWith<Row>(ranked, 'The ranking', ['id', 'year', ...columns]);
  const { outcome, rivals = [] } = judging;
  if (outcome === undefined || /citation/i.test(outcome)) refuseOwnEvidence(rows, [...columns, ...rivals]);
  if (outcome !== undefined && columns.includes(outcome))
    throw new InputError(`"${outcome}" cannot be judged by itself.`);
  const named = await findNamedColumns(run, () => rows);
  const { data = 'the table', method = 'score' } = settingsOf(ranked);

  const withLength = rows.some(({ words }) => words != null);
  const cells = columns.map((column) => ({
    method: column === 'score' ? nameWithRepairs(String(method), settingsOf(ranked)) : column,
  }));
  const lineup = lineUp(cells, run, withLength);
  const domains = [...groupBy(rows, ({ domain }) => (isMissing(domain) ? 'all' : String(domain)))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([domain, members]): Evidence => {
      const numbers = (column: string): Float64Array => Float64Array.from(members, (row) => numberIn(row, column));
      const lengths = withLength ? numbers('words') : null;
      const patents = outcomesOf(members);
      const scores = [...columns.map(numbers), ...rivals.map((name) => named(name, patents))];
      return {
        domain,
        patents,
        lengths,
        scores,
        outcomes: outcome === undefined ? undefined : named(outcome, patents),
      };
    });
  const verdicts = await collect(
    mapAhead(domains, run.threads, (evidence) => judgeDomain(evidence, lineup.labels, { ...run, ...judging })),
  );
  const outcomes = domains.flatMap(({ patents }) => patents);
  const judged = judgedVerdicts(verdicts, { name: String(data), patents: outcomes }, { ...run, ...judging });
  if (!withLength) run.notify('no-length-baseline', {});
  return toEvaluation(judged, lineup, { data, scores: columns, against, ...judging, seed: run.seed }, run);
}
