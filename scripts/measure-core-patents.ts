/**
 * Measures every scorer on the real corpora that have citations. Writes the figures to
 * data-samples/measured/core-patents.json and renews the tables of docs/evaluation.md.
 *
 * Usage: npx tsx scripts/measure-core-patents.ts [STUDY…]. The corpora are under NUGGETS_DATA, as for the benchmarks.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { corpusPath, root } from '../bench/measure.js';
import {
  ablate,
  diagnosePaperScorer,
  HU_EXPERIMENT,
  openPatents,
  readPatents,
  type Patent,
  type PatentFiles,
  type Patents,
  type ReadOptions,
  type Result,
} from '../dist/index.js';
import { MEASURED_URL, type MeasuredFile, type MeasuredStudy } from '../dist/papers/measured.js';
import { choose } from '../dist/run/errors.js';
import { resultTables } from './core-patent-tables.js';

const DEVELOPMENT = ['energy-us', 'ferrofluids-us', 'ultrasound'];
const against = ['BR', 'MR', 'MRTF', 'MGTF', 'COA1', 'COA2', 'KeyPlayer', 'Kelly', 'Arts'];
/** The paper's floor of 800 patents would leave out `ferrofluids-us`. */
const asPublished = { preset: 'paper', minPatents: 500 } as const;

const everyMethod = (patents: Patents): Promise<Result> => ablate(patents, { against });

/** Scores all the patents, but judges only those that a development set does not have. */
function beyond(development: string): (patents: PatentFiles) => Promise<Result> {
  return async (patents) => {
    const seen = new Set((await readPatents(corpusPath(development))).array('id'));
    const rows = (await readPatents(patents.paths)).objects() as Patent[];
    return everyMethod(
      rows.map((row) => ({ ...row, maintenance: null, citations: seen.has(row.id) ? null : row.citations })),
    );
  };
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
  methods: () => measure(DEVELOPMENT, everyMethod),
  abstracts: () => measure(['ultrasound'], everyMethod, { columns: { claims: null, description: null } }),
  fees: () => measure(['energy-us'], (patents) => ablate(patents, { against, kept: 'paid-8' })),
  'energy-all': () => measure(['energy-all'], beyond('energy-us')),
  'ferrofluids-all': () => measure(['ferrofluids-all'], beyond('ferrofluids-us')),
  paper: () => measure(DEVELOPMENT, (patents) => ablate(patents, { ...asPublished, ...HU_EXPERIMENT })),
  diagnosis: () => measure(DEVELOPMENT, (patents) => diagnosePaperScorer(patents, asPublished)),
  seeds: () =>
    measure(DEVELOPMENT, (patents) => ablate(patents, { ...asPublished, seeds: [1, 2, 3, 4, 5], resamples: 0 })),
};

const stored: MeasuredFile = JSON.parse(readFileSync(MEASURED_URL, 'utf8'));
const named = process.argv.slice(2);
for (const name of (named.length > 0 ? named : Object.keys(studies)).map((text) => choose('study', text, studies))) {
  stored.studies[name] = await studies[name]();
  writeFileSync(MEASURED_URL, `${JSON.stringify(stored)}\n`);
}

const page = join(root, 'docs/evaluation.md');
const renewed = readFileSync(page, 'utf8').replace(
  /(<!-- table: (\w+) -->)[^]*?(<!-- end -->)/g,
  (_, start: string, name: string, end: string) => [start, resultTables[name](), end].join('\n\n'),
);
writeFileSync(page, await format(renewed, { ...(await resolveConfig(page)), filepath: page }));
