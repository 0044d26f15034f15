import { readFileSync } from 'node:fs';
import type { ColumnTable } from 'arquero';
import { from } from '../tables/table.js';
import type { Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { ABLATE_OPTIONS, planAblation, runAblation, type AblateOptions } from '../evaluation/ablate.js';
import { BASELINES } from '../evaluation/cells.js';
import type { EvaluationRow } from '../evaluation/evaluation-table.js';
import { METRIC_NAMES, type Metric } from '../evaluation/findings.js';
import { FEWEST_IN_YEAR } from '../evaluation/judge-citations.js';
import { describeScope, rowsOfDomain } from '../evaluation/summary.js';
import { plotAblation } from '../figures/plot-ablation.js';
import { startCall } from '../options/check-options.js';
import type { Schema } from '../options/schema.js';
import { omit } from '../options/subsets.js';
import { FEWEST_IN_PAPER } from '../ranking/domains.js';
import { REPAIRS } from '../ranking/paper/repairs.js';
import { PAPER_CONFIGURATIONS } from '../ranking/paper/scorers.js';
import { InputError } from '../run/errors.js';
import { wordsFor } from '../topics/fitted-words.js';
import { encodePatents } from '../words/encode-patents.js';
import { isJitter } from '../trends/noise.js';
import { figureExhibit, tableExhibit, unlessDataLack, type Exhibit } from './exhibit.js';

const RIVALS = ['KeyPlayer', 'COA1', 'COA2'];
const TABLE_3_SIGMA = 10;
const NO_DATA = 'none needed';

/** The options that make `ablate` run Hu et al.'s whole experiment: four configurations at four σ, and three rivals. */
export const HU_EXPERIMENT = {
  methods: [...Object.keys(PAPER_CONFIGURATIONS), ...RIVALS],
  sigmas: [1, 5, TABLE_3_SIGMA, 15],
} as const satisfies AblateOptions;

/** The options that make `ablate` try every combination of the repairs on MGTF, beside two rivals and the default. */
export const REPAIR_EXPERIMENT = {
  methods: ['MGTF', 'COA1', 'KeyPlayer', 'default'],
  exposure: [false, true],
  weighted: [false, true],
  states: [3, 2, 5, 0],
  topicsFrom: ['lda', 'areas', 'words'],
  against: 'MGTF',
} as const satisfies AblateOptions;

/** The order in which the paper numbers the patterns. */
const PATTERN_ORDER = '121 131 132 212 213 232 231 313 323 312';

/** Hu et al.'s Table 1: every three years of levels that the noise filter counts as a jitter. */
export function huTable1(): Exhibit {
  const levels = [1, 2, 3];
  const triples = levels.flatMap((before) => levels.flatMap((level) => levels.map((after) => [before, level, after])));
  const patterns = triples
    .filter(([before, level, after]) => isJitter(before, level, after))
    .sort((a, b) => PATTERN_ORDER.indexOf(a.join('')) - PATTERN_ORDER.indexOf(b.join('')))
    .map((triple, at) => ({ number: at + 1, pattern: triple.join(' -> ') }));
  const caption = 'The patterns that make a topic jitter. Level 1 is inactive, 2 active and 3 bursty.';
  return tableExhibit(1, caption, from(patterns), NO_DATA);
}

/** Hu et al.'s Table 2: what sets the four configurations apart. */
export function huTable2(): Exhibit {
  const rows = Object.entries(PAPER_CONFIGURATIONS).map(([name, { trend, filter, window }]) => ({
    name,
    trend,
    filter: filter ? 'yes' : 'no',
    window,
  }));
  return tableExhibit(2, "The four configurations of the paper's scorer.", from(rows), NO_DATA);
}

/** The one cell of MGTF that Table 3 shows: the first of those whose σ is nearest the paper's, however well it did. */
function cellForTable3<Row extends EvaluationRow>(rows: Row[]): Row | undefined {
  const distance = ({ sigma }: Row): number => Math.abs((sigma ?? TABLE_3_SIGMA) - TABLE_3_SIGMA);
  return rows.filter(({ method }) => method === 'MGTF').sort((a, b) => distance(a) - distance(b))[0];
}

/** Which settings the measured MGTF had, such as "σ = 8, K = 20". */
function describeCell({ sigma, topics, seed }: EvaluationRow): string {
  const settings = Object.entries({ σ: sigma, K: topics, seed }).filter(([, value]) => value != null);
  if (settings.length === 0) return '';
  const nearest =
    (sigma ?? TABLE_3_SIGMA) === TABLE_3_SIGMA ? '' : "; of the windows tried, that is the nearest to the paper's";
  return `, MGTF with ${settings.map((setting) => setting.join(' = ')).join(', ')}${nearest}`;
}

/**
 * Hu et al.'s Table 3: MGTF and its rivals as published, and under each published line the result on your data. Of
 * several windows MGTF has the one nearest the paper's σ = 10, and of several seeds their mean. The caption says so.
 *
 * @example huTable3(await ablate(patents, HU_EXPERIMENT))
 */
export function huTable3(evaluation: ColumnTable): Exhibit {
  const published: { data: string; table3: Record<Metric, Record<string, number>> } = JSON.parse(
    readFileSync(new URL('../../data-samples/published/hu-2012.json', import.meta.url), 'utf8'),
  );
  const rows = rowsOfDomain(evaluation);
  if (rows[0].outcome)
    throw new InputError(`Table 3 judges by citations and fees, not by "${rows[0].outcome}". Leave out \`outcome\`.`);
  const cell = cellForTable3(rows);
  const measured = rows.filter(({ method, label }) => method !== 'MGTF' || label === cell?.label);
  const methods = [...RIVALS, 'MGTF', ...BASELINES];
  const lines = Object.entries(published.table3).flatMap(([metric, figures]) => {
    const own = measured.filter((row) => row.metric === metric);
    const line = (source: string, valueOf: (method: string) => number | null | undefined): object => ({
      metric: METRIC_NAMES[metric as Metric],
      source,
      ...Object.fromEntries(methods.map((method) => [method, valueOf(method) ?? null])),
    });
    const ours = { measured: 'value', '95% from': 'low', '95% to': 'high' } as const;
    return [
      line('published', (method) => figures[method]),
      ...Object.entries(own.length > 0 ? ours : {}).map(([source, column]) =>
        line(source, (method) => own.find((row) => row.method === method)?.[column]),
      ),
    ];
  });
  const auc = measured.find(({ metric }) => metric === 'auc');
  const blank = methods.filter((name) => !measured.some(({ method, value }) => method === name && value !== null));
  const caption = [
    `MGTF and its rivals. The published lines are Hu et al.'s, with σ = ${TABLE_3_SIGMA}, on ${published.data}.`,
    `The others are measured here${cell ? describeCell(cell) : ''}. ${describeScope(measured)}`,
    ...(blank.length > 0 ? [`The evaluation has no result for ${blank.join(', ')}.`] : []),
    auc
      ? `AUC sets ${auc.core?.toLocaleString('en-US')} ${auc.kept} patents against ${auc.lapsed?.toLocaleString('en-US')} lapsed-4.`
      : 'There are too few fee records for AUC.',
  ];
  return tableExhibit(3, caption.join(' '), from(lines), evaluation);
}

/** Hu et al.'s Figure 1: the four configurations at each σ. The exhibit's table is the whole evaluation. */
export function huFigure1(evaluation: ColumnTable): Exhibit {
  return { ...figureExhibit(1, plotAblation(evaluation)), table: evaluation };
}

/** The paper fixes the methods, the windows and what they are judged by. */
const FIXED = ['methods', 'sigma', 'sigmas', ...REPAIRS, 'ownTopics', 'outcome', 'rivals', 'indicators'] as const;

/** The options of `huExhibits`. */
export type HuOptions = Omit<AblateOptions, (typeof FIXED)[number]>;

const HU_OPTIONS: Schema<HuOptions> = omit(ABLATE_OPTIONS, ...FIXED);

/** All of Hu et al.'s tables and figures. Those that need citations or fees are left out, with a notice, without them. */
export async function huExhibits(patents: Patents, options: HuOptions = {}): Promise<Exhibit[]> {
  const run = startCall('huExhibits', HU_OPTIONS, options, { ...HU_EXPERIMENT });
  const source = toSource(patents);
  const plan = planAblation({ ...run, ...HU_EXPERIMENT });
  const corpus = await encodePatents(source, { ...plan.options, ...wordsFor(plan.options, options.model) });
  const isUsable = (row: number): boolean => corpus.patents[row].year !== null && corpus.texts[row].tokens.length > 0;
  const isLarge = (rows: number[]): boolean => rows.filter(isUsable).length >= FEWEST_IN_PAPER;
  if (options.minPatents === undefined && ![...corpus.rowsByDomain.values()].some(isLarge)) {
    run.notify('smaller-than-published', { fewest: FEWEST_IN_PAPER });
    plan.options.minPatents = FEWEST_IN_YEAR;
  }
  const results = await unlessDataLack('Table 3 and Figure 1 of Hu et al.', run, async () => {
    const evaluation = await runAblation(corpus, plan);
    return [huTable3(evaluation), huFigure1(evaluation)];
  });
  return [huTable1(), huTable2(), ...results];
}
