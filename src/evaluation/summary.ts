import { checkOptions } from '../options/check-options.js';
import { text } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { groupBy } from '../collections/group-by.js';
import { settingsOf, toColumns, toResult, type About, type Result } from '../tables/result.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { labelCells } from './cells.js';
import type { EvaluationRow } from './evaluation-table.js';
import { MEAN_OF_DOMAINS, METRIC_NAMES } from './findings.js';

/** Which domain of an evaluation to show. */
export interface DomainChoice {
  /** The domain to show. Default: the mean of the domains, or the only one. */
  domain?: string;
}

const DOMAIN_CHOICE: Schema<DomainChoice> = { domain: text };

/** One domain's rows of an evaluation, each with the label of its method and settings. Means stand for their seeds. */
export function rowsOfDomain<Row extends Pick<EvaluationRow, 'domain' | 'method' | 'seed' | 'seeds'> = EvaluationRow>(
  evaluation: TableLike,
  { domain }: DomainChoice = {},
): (Row & { label: string })[] {
  const byDomain = groupBy(rowsWith<Row>(evaluation, 'The evaluation', ['domain', 'method']), (row) => row.domain);
  const names = [...byDomain.keys()];
  const rows = byDomain.get(domain ?? (names.length === 1 ? names[0] : MEAN_OF_DOMAINS));
  if (!rows) {
    const choices = names.length > 0 ? `Choose a domain from: ${names.join(', ')}.` : 'The table is empty.';
    throw new InputError(`The evaluation has no rows for domain "${domain ?? MEAN_OF_DOMAINS}". ${choices}`);
  }
  const shown = rows.some(({ seeds }) => seeds) ? rows.filter(({ seed }) => seed == null) : rows;
  const labels = labelCells(shown);
  return shown.map((row, at) => ({ ...row, label: labels[at] }));
}

/** A value with the half-width of its 95% interval, such as "0.237 ± 0.047". */
export function describeInterval({ value, low, high }: Pick<EvaluationRow, 'value' | 'low' | 'high'>): string | null {
  if (value === null) return null;
  const margin = Math.max(value - (low ?? value), (high ?? value) - value);
  // A true minus sign, as a spreadsheet takes text that begins with a hyphen for a formula.
  return Number(value.toFixed(3)).toFixed(3).replace('-', '−') + (margin > 0 ? ` ± ${margin.toFixed(3)}` : '');
}

/** Sentences on which domain and how many of its patents some rows stand for, and on their seeds. */
export function describeScope(rows: EvaluationRow[]): string {
  const [{ domain, judged, share, outcome }] = rows;
  const where = domain === MEAN_OF_DOMAINS ? 'Mean of the domains' : `Domain "${domain}"`;
  const seeds = rows.find((row) => row.seeds)?.seeds;
  return (
    `${where}; ${judged.toLocaleString('en-US')} patents judged (${Math.round(100 * share)}%)${outcome ? ` by ${outcome}` : ''}.` +
    (seeds ? ` A method that has a seed is the mean of ${seeds} seeds, and its interval covers their spread too.` : '')
  );
}

/** For each metric, sentences on which method leads, whether its lead could be noise, and what that rests on. */
export function describeLeaders(evaluation: TableLike, options: DomainChoice = {}): string[] {
  const choice = checkOptions('describeLeaders', DOMAIN_CHOICE, options, settingsOf(evaluation));
  return [...groupBy(rowsOfDomain(evaluation, choice), ({ metric }) => metric)].map(([metric, rows]) => {
    const best = rows.reduce((leader, row) => ((row.value ?? -2) > (leader.value ?? -2) ? row : leader));
    const lead = describeInterval({ value: best.difference, low: best.differenceLow, high: best.differenceHigh });
    const verdict = best.verdict === 'could be noise' ? ', which could be noise' : '';
    const margin = best.against === null ? '' : `, ahead of ${best.against} by ${lead}${verdict}`;
    const classes = best.kept
      ? ` Of those, ${best.lapsed?.toLocaleString('en-US')} are lapsed-4 and the rest ${best.kept}.`
      : '';
    return `${METRIC_NAMES[metric]}: ${best.label} is first${margin}. ${describeScope([best])}${classes}`;
  });
}

/**
 * An evaluation made to be read: a row for each method and a column for each metric, with its 95% interval as text.
 *
 * @example summarizeEvaluation(await ablate(patents))
 */
export function summarizeEvaluation(evaluation: TableLike, options: DomainChoice = {}): Result {
  const choice = checkOptions('summarizeEvaluation', DOMAIN_CHOICE, options, settingsOf(evaluation));
  const rows = rowsOfDomain(evaluation, choice);
  const methods = [...groupBy(rows, ({ label }) => label)].map(([method, own]) => ({
    method,
    ...Object.fromEntries(own.map((row) => [row.metric, describeInterval(row)])),
  }));
  const names = ['method', ...new Set(rows.map(({ metric }) => metric))];
  const { about } = evaluation as { about?: About };
  const columns = toColumns<Record<string, unknown>>(methods, names);
  return toResult(columns, { ...about?.settings, domain: rows[0].domain }, about);
}
