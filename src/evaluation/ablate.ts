import { collect, mapAhead } from '../compute/tasks.js';
import type { Patents, PatentSource } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { mapDomains, planDomains, type DomainOptions } from '../ranking/domains.js';
import { mergeSettings } from '../ranking/rank-patents.js';
import type { Scores } from '../ranking/scorer.js';
import { startRun, type Run } from '../run/run.js';
import type { Corpus, Domain } from '../words/corpus.js';
import { encodePatents } from '../words/encode-patents.js';
import type { WordOptions } from '../words/options.js';
import { lineUp, type Lineup } from './cells.js';
import { toEvaluation, type Evaluation } from './evaluation-table.js';
import { settleJudging, type JudgeOptions, type JudgeSettings } from './evidence.js';
import type { Verdict } from './findings.js';
import { planGrid, type GridOptions, type PlannedCell } from './grid.js';
import { canBeJudged, judgeDomain, judgedVerdicts } from './judge.js';

export interface AblateOptions extends GridOptions, JudgeOptions, WordOptions, DomainOptions {}

/** Cells that share a topic model wait for one fit, so many must be under way for several fits to be. */
const CELLS_A_THREAD = 16;

/**
 * Runs scorers on every domain and judges them against citations and maintenance fees: one tidy table with a row for
 * each domain, metric and cell, beside chance, age and length. Each topic model is fitted once, whatever the grid.
 *
 * @example
 * await ablate(patents); // every method
 * await ablate(patents, { model, sigmas: [1, 5, 10, 15] }); // the paper's 16 cells
 * await ablate(patents, { methods: ['default', myScorer], against: 'default' });
 * @throws InputError if there is too little to judge by.
 */
export async function ablate(patents: Patents, options: AblateOptions = {}): Promise<Evaluation> {
  const source = toSource(patents);
  const plan = planAblation(source, options);
  return ablateCorpus(await encodePatents(source, plan.options), plan);
}

export interface AblationPlan {
  grid: PlannedCell[];
  lineup: Lineup;
  options: AblateOptions & JudgeSettings & Run;
}

/** Settles and checks the options, before any patent is read. */
export function planAblation(source: PatentSource, given: AblateOptions): AblationPlan {
  const options = { ...given, ...settleJudging(given), ...startRun(given) };
  const grid = planGrid(options, source);
  const cells = grid.map(({ cell }) => cell);
  return { grid, lineup: lineUp(cells, options), options };
}

/** Carries out a plan on the patents of its source. */
export async function ablateCorpus(corpus: Corpus, { grid, lineup, options }: AblationPlan): Promise<Evaluation> {
  async function study(domain: Domain): Promise<{ name: string; verdict: Verdict; settings: Scores['settings'][] }> {
    const { name, patents: members, documents } = domain;
    const lengths = Float64Array.from(members, (_, at) => documents.starts[at + 1] - documents.starts[at]);
    const evidence = { domain: name, patents: members, lengths };
    if (!canBeJudged(evidence, options)) {
      return { name, verdict: { domain: name, patents: members.length, findings: [] }, settings: [] };
    }
    const fill = async ({ scorer, options: own }: PlannedCell): Promise<Pick<Scores, 'score' | 'settings'>> => {
      const { score, settings } = await scorer.score(domain, own);
      return { score, settings };
    };
    const filled = await collect(mapAhead(grid, CELLS_A_THREAD * options.threads, fill));
    const verdict = await judgeDomain(
      { ...evidence, scores: filled.map(({ score }) => score) },
      lineup.labels,
      options,
    );
    return { name, verdict, settings: filled.map(({ settings }) => settings) };
  }

  const studies = await collect(mapDomains(corpus, planDomains(corpus, options), study, options));
  const verdicts = judgedVerdicts(
    studies.map(({ verdict }) => verdict),
    corpus,
    options,
  );
  const judged = studies.filter(({ verdict }) => verdicts.includes(verdict));
  const methods = grid.map((_, at) => [
    lineup.labels[at],
    mergeSettings(judged.map(({ name, settings }) => ({ name, settings: settings[at] }))),
  ]);
  const { kept, resamples, seed } = options;
  return toEvaluation(
    verdicts,
    lineup,
    { data: corpus.name, kept, resamples, seed, methods: Object.fromEntries(methods) },
    options,
  );
}
