/** The tables of docs/results.md, in Markdown, from the stored measurements. */
import type { Diagnosis } from '../dist/evaluation/diagnose.js';
import type { EvaluationRow } from '../dist/evaluation/evaluation-table.js';
import { describeInterval } from '../dist/evaluation/summary.js';
import {
  chooseHeldOut,
  huTable3,
  measuredResults,
  type HeldOutRow,
  type MeasuredStudy,
  type Metric,
} from '../dist/index.js';

const MEAN = '(mean)';
const DOMAINS = ['energy-us', 'ferrofluids-us', 'ultrasound'];
const CONFIGURATIONS = ['BR', 'MR', 'MRTF', 'MGTF'];

/** A heading, and the study, domain and metric whose figures stand under it. */
type Column = [heading: string, study: MeasuredStudy, domain: string, metric: Metric];

export function markdown([head, ...body]: unknown[][]): string {
  return [head, head.map((_, at) => (at === 0 ? '---' : '--:')), ...body]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function rowsOf(study: MeasuredStudy, domain: string, metric: Metric): EvaluationRow[] {
  const rows = measuredResults(study).objects() as EvaluationRow[];
  return rows.filter((row) => row.domain === domain && row.metric === metric);
}

export const plain = (value: number | null): string | null => describeInterval({ value, low: null, high: null });
const percent = (share: number | null): string => `${Math.round(100 * Number(share))}%`;

/** A row for each method, with the best in bold, and below them the default's paired difference from its best rival. */
function sideBySide(columns: Column[]): string {
  const isShown = ({ method }: EvaluationRow): boolean => method === 'MGTF' || !CONFIGURATIONS.includes(method);
  const cells = columns.map(([, ...place]) => rowsOf(...place).filter(isShown));
  const line = (name: string, cellOf: (rows: EvaluationRow[]) => unknown): unknown[] => [name, ...cells.map(cellOf)];
  const ours = (rows: EvaluationRow[]): EvaluationRow =>
    rows.find(({ method }) => method === 'default') as EvaluationRow;
  return markdown([
    ['Method', ...columns.map(([heading]) => heading)],
    ...cells[0].map(({ method }, at) =>
      line(method, (rows) => {
        const isBest = rows.every(({ value }) => Number(value) <= Number(rows[at].value));
        return isBest ? `**${describeInterval(rows[at])}**` : describeInterval(rows[at]);
      }),
    ),
    line('_Best rival_', (rows) => ours(rows).against),
    line('_default − that rival_', (rows) => {
      const { difference: value, differenceLow: low, differenceHigh: high } = ours(rows);
      return describeInterval({ value, low, high });
    }),
    line('_Patents judged_', ([{ judged, share, core, lapsed }]) =>
      core ? `${core} kept, ${lapsed} lapsed` : `${judged.toLocaleString('en-US')} (${percent(share)})`,
    ),
  ]);
}

const inDomains = DOMAINS.map((domain): Column => [domain, 'methods', domain, 'spearman']);

function published(): string {
  const { table } = huTable3(measuredResults('paper'));
  const cellOf = (value: unknown): unknown => (typeof value === 'number' ? plain(value) : value);
  const rows = (table?.objects() ?? []).map((row) => Object.values(row).map(cellOf));
  const values = rows.filter(([, source]) => source === 'published' || source === 'measured');
  return markdown([['Metric', 'Source', ...(table?.columnNames().slice(2) ?? [])], ...values]);
}

function windows(): string {
  const rows = rowsOf('paper', MEAN, 'spearman').filter(({ sigma }) => sigma);
  const ofMethod = (name: string): EvaluationRow[] => rows.filter(({ method }) => method === name);
  return markdown([
    ['Method', ...ofMethod('BR').map(({ sigma }) => `σ = ${sigma}`)],
    ...CONFIGURATIONS.map((name) => [name, ...ofMethod(name).map(describeInterval)]),
  ]);
}

function seeds(): string {
  const range = (name: string, domain: string): string => {
    const values = rowsOf('seeds', domain, 'spearman').flatMap(({ method, seed, value }) =>
      method === name && seed != null ? Number(value) : [],
    );
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return `${plain(mean)} (${plain(Math.min(...values))} to ${plain(Math.max(...values))})`;
  };
  return markdown([
    ['Method', ...DOMAINS],
    ...CONFIGURATIONS.map((name) => [name, ...DOMAINS.map((domain) => range(name, domain))]),
  ]);
}

function repairs(): string {
  const against = ['MGTF', 'COA1', 'KeyPlayer', 'default'];
  const all = measuredResults('repairs').objects() as EvaluationRow[];
  const line = (name: string, rows: EvaluationRow[]): unknown[] => {
    const means = (chooseHeldOut(rows, { against }).objects() as HeldOutRow[]).filter(({ domain }) => domain === MEAN);
    const leads = means.map(
      ({ difference: value, differenceLow: low = null, differenceHigh: high = null, ahead }) =>
        `${describeInterval({ value, low, high })} (${ahead})`,
    );
    return [name, means[0].chosen, plain(means[0].value), ...leads];
  };
  return markdown([
    ['Chosen among', 'Choice', 'Spearman', ...against.map((name) => `Over ${name}`)],
    line(
      'Topics with levels',
      all.filter(({ states }) => states !== 0),
    ),
    line('All 36 cells', all),
  ]);
}

function diagnosis(): string {
  const rows = (measuredResults('diagnosis').objects() as Diagnosis[]).filter(({ method }) => method === 'MGTF');
  const lines: [string, (row: Diagnosis) => unknown][] = [
    ['MGTF', (row) => row.domain],
    ['Topics / kept / distinct trends', (row) => `${row.topics} / ${row.topicsKept} / ${row.distinctTrends}`],
    ["Correlation of two topics' yearly counts", (row) => row.trendCorrelation?.toFixed(2)],
    ["Correlation of a topic's counts with the year's words", (row) => row.volumeCorrelation?.toFixed(2)],
    ['Two topics have the same level in a year', (row) => percent(row.sameLevel)],
    [
      'Patents / distinct scores in a year',
      (row) => `${row.patentsInYear?.toFixed(1)} / ${row.scoresInYear?.toFixed(1)}`,
    ],
    ['Two patents of a year tie', (row) => percent(row.tiedPairs)],
    ['Scores that are 0', (row) => percent(row.zeroScores)],
    ["Spearman of the score with the patent's number of topics", (row) => row.topicCountCorrelation?.toFixed(2)],
  ];
  return markdown(lines.map(([name, cellOf]) => [name, ...rows.map(cellOf)]));
}

export const resultTables: Record<string, () => string> = {
  spearman: () =>
    sideBySide([
      ...inDomains,
      ['Mean', 'methods', MEAN, 'spearman'],
      ['Mean, length held equal', 'methods', MEAN, 'spearman-length-controlled'],
    ]),
  others: () =>
    sideBySide([
      ['Precision', 'methods', MEAN, 'precision'],
      ['MAP', 'methods', MEAN, 'map'],
      ['Spearman, ultrasound abstracts', 'abstracts', 'ultrasound', 'spearman'],
      ['AUC, energy-us, paid-8', 'fees', 'energy-us', 'auc'],
    ]),
  published,
  windows,
  seeds,
  repairs,
  diagnosis,
};
