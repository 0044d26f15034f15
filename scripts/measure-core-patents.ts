/**
 * Measures the core list and every scorer on the real corpora that have citations. Renews the tables of
 * docs/results.md, and stores the studies of `measuredResults` in data-samples/measured/core-patents.json.
 *
 * Usage: npx tsx scripts/measure-core-patents.ts [STUDY…]. The corpora are under NUGGETS_DATA, as for the benchmarks.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMAINS } from '../bench/domains.js';
import { corpusPath, root } from '../bench/measure.js';
import {
  ablate,
  diagnosePaperScorer,
  HU_EXPERIMENT,
  openPatents,
  readPatents,
  REPAIR_EXPERIMENT,
  type Patent,
  type PatentFiles,
  type Patents,
  type ReadOptions,
  type Result,
} from '../dist/index.js';
import type { EvaluationRow } from '../dist/evaluation/evaluation-table.js';
import { MEASURED_URL, type MeasuredFile, type MeasuredStudy } from '../dist/papers/measured.js';
import { choose } from '../dist/run/errors.js';
import { toColumns, toResult } from '../dist/tables/result.js';
import { resultTables } from './core-patent-tables.js';
import { domainTables } from './domain-tables.js';

const US_GRANTS = ['energy-us', 'ferrofluids-us', 'ultrasound'];
const against = ['BR', 'MR', 'MRTF', 'MGTF', 'COA1', 'COA2', 'KeyPlayer', 'Kelly', 'Arts'];
/** The paper's floor of 800 patents would leave out `ferrofluids-us`. */
const asPublished = { preset: 'paper', minPatents: 500 } as const;

const everyMethod = (patents: Patents): Promise<Result> => ablate(patents, { against });

/** Scores all the patents, but judges only those that a smaller set does not have. */
function beyond(smaller: string): (patents: PatentFiles) => Promise<Result> {
  return async (patents) => {
    const seen = new Set((await readPatents(corpusPath(smaller))).array('id'));
    const rows = (await readPatents(patents.paths)).objects() as Patent[];
    return everyMethod(
      rows.map((row) => ({ ...row, maintenance: null, citations: seen.has(row.id) ? null : row.citations })),
    );
  };
}

/** A patent that two corpora have stays in the first. To keep the file small, single seeds and some columns go. */
async function tryRepairs({ paths }: PatentFiles): Promise<Result> {
  const byId = new Map<string, Patent>();
  for (const path of paths) {
    for (const row of (await readPatents(path)).objects() as Patent[]) if (!byId.has(row.id)) byId.set(row.id, row);
  }
  const evaluation = await ablate([...byId.values()], { ...REPAIR_EXPERIMENT, seeds: [1, 2, 3, 4, 5] });
  const rows = (evaluation.objects() as EvaluationRow[]).filter(
    ({ seed, metric }) => seed === null && ['spearman', 'spearman-length-controlled', 'precision'].includes(metric),
  );
  const unused = ['trend', 'filter', 'sigma', 'seed', 'kept', 'core', 'lapsed'];
  const names = evaluation.columnNames((name) => !unused.includes(name)) as (keyof EvaluationRow)[];
  return toResult(toColumns(rows, names), evaluation.about.settings);
}

async function measure(
  names: string[],
  study: (patents: PatentFiles) => Promise<Result>,
  reading: ReadOptions = {},
): Promise<MeasuredFile['studies'][MeasuredStudy]> {
  const result = await study(
    openPatents(
      names.map((name) => corpusPath(name)),
      reading,
    ),
  );
  const round = (value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(6)) : value);
  const data = `real patents (${names.join(', ')}${reading.columns ? ', titles and abstracts only' : ''})`;
  const { seed, resamples, kept } = result.about.settings;
  return {
    settings: { data, seed, resamples, kept },
    columns: Object.fromEntries(result.columnNames().map((name) => [name, [...result.array(name)].map(round)])),
  };
}

const studies: Record<MeasuredStudy, () => ReturnType<typeof measure>> = {
  methods: () => measure(US_GRANTS, everyMethod),
  abstracts: () => measure(['ultrasound'], everyMethod, { columns: { claims: null, description: null } }),
  fees: () => measure(['energy-us'], (patents) => ablate(patents, { against, kept: 'paid-8' })),
  'energy-all': () => measure(['energy-all'], beyond('energy-us')),
  'ferrofluids-all': () => measure(['ferrofluids-all'], beyond('ferrofluids-us')),
  paper: () => measure(US_GRANTS, (patents) => ablate(patents, { ...asPublished, ...HU_EXPERIMENT })),
  diagnosis: () => measure(US_GRANTS, (patents) => diagnosePaperScorer(patents, asPublished)),
  seeds: () =>
    measure(US_GRANTS, (patents) => ablate(patents, { ...asPublished, seeds: [1, 2, 3, 4, 5], resamples: 0 })),
  repairs: () => measure(DOMAINS, tryRepairs),
};

const page = join(root, 'docs/results.md');

function renewTable(name: string, table: string): void {
  const place = new RegExp(`(?<=<!-- table: ${name} -->)[^]*?(?=<!-- end -->)`);
  writeFileSync(page, readFileSync(page, 'utf8').replace(place, `\n\n${table}\n\n`));
}

const stored: MeasuredFile = JSON.parse(readFileSync(MEASURED_URL, 'utf8'));
const all = { ...studies, ...domainTables };
const named = process.argv.slice(2);
for (const name of (named.length > 0 ? named : Object.keys(all)).map((text) => choose('study', text, all))) {
  if (name === 'core' || name === 'text') {
    renewTable(name, await domainTables[name]());
  } else {
    stored.studies[name] = await studies[name]();
    writeFileSync(MEASURED_URL, `${JSON.stringify(stored)}\n`);
  }
}
for (const [name, tableOf] of Object.entries(resultTables)) renewTable(name, tableOf());
