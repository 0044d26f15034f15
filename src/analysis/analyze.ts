import { profileCompanies } from '../companies/profile-companies.js';
import { overridesOf } from '../companies/options.js';
import type { CompanyStudy } from '../companies/study.js';
import type { Patent, Patents, PatentSource } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { settleTimeline } from '../corpus/stray-years.js';
import { timelineOf, type Timeline } from '../corpus/timeline.js';
import { evaluateRanking } from '../evaluation/evaluate-ranking.js';
import type { Evaluation } from '../evaluation/evaluation-table.js';
import { refuseUnknownDomains } from '../options/by-domain.js';
import { startCall } from '../options/check-options.js';
import { startStep } from '../options/start-step.js';
import { extractPhrases } from '../phrases/extract-phrases.js';
import { rankPatents } from '../ranking/rank-patents.js';
import { toScorer } from '../ranking/scorers.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { toRows } from '../tables/table-like.js';
import { aboutOf, type About, type Result } from '../tables/result.js';
import { fitTrends } from '../trends/fit-trends.js';
import { settleWords } from '../words/options.js';
import { ANALYZE_OPTIONS, type AnalyzeOptions } from './options.js';
import { readOnce } from './read-once.js';
import { STUDY_NAMES, type Study } from './studies.js';
import { studyTopics, type TopicStudy } from './topic-study.js';

/** Every study that the data allowed. One that they did not allow is null, and `skipped` says why. */
export interface Analysis {
  /** In the order of the input, with the title and the first of abstract, claims and description. */
  patents: Patent[];
  /** The years that charts show: those of all patents and of each domain, without stray years. Null without years. */
  timeline: Timeline | null;
  domainTimelines: Map<string, Timeline | null>;
  ranking: Result | null;
  evaluation: Evaluation | null;
  topics: TopicStudy | null;
  trends: Result | null;
  phrases: Result | null;
  /** Without assignees it has no rows, and still holds the emerging phrases. */
  companies: CompanyStudy | null;
  skipped: Partial<Record<Study, string>>;
  about: About & { settings: { data: string; reference: string | null; synthetic: boolean; seed: number } };
}

/** With fewer patents that paid the last fee, the one before it is the outcome to judge by. */
const FEWEST_KEPT = 30;
const SAMPLE_ID = /^SYN-\d{4}$/;

/** A mistake in the names or in the reference is an error, never a reason to skip a study. */
async function checkInputs(options: AnalyzeOptions & Run, reference?: PatentSource): Promise<void> {
  overridesOf(options);
  for await (const batch of reference?.batches(options) ?? []) void batch;
}

function lacking(cause: string): never {
  throw new InputError(cause);
}

/**
 * Runs every study that the data allow: core patents and their accuracy, topics and trends, catchphrases and
 * companies. A study that lacks a column or enough patents is skipped with a notice.
 *
 * @example
 * const analysis = await analyze(openPatents('portfolio.csv'));
 * await writeReport(analysis, 'results');
 */
export async function analyze(input: Patents, given: AnalyzeOptions = {}): Promise<Analysis> {
  const options = startCall('analyze', ANALYZE_OPTIONS, given);
  const words = settleWords(options);
  const { method, names, keepStrayYears = false } = options;
  const reference = options.reference && toSource(options.reference);
  const source = toSource(input);
  await checkInputs(options, reference);
  const { corpus, patents, shortened } = await readOnce(source, options);
  refuseUnknownDomains('topics', options.topics, [...corpus.rowsByDomain.keys()]);
  const timeline = timelineOf(
    patents.map(({ year }) => year),
    keepStrayYears,
  );
  const domainTimelines = new Map(
    [...corpus.rowsByDomain].map(([domain, rows]) => [
      domain,
      settleTimeline(
        domain,
        rows.map((row) => patents[row]),
        options,
      ),
    ]),
  );

  const skipped: Analysis['skipped'] = {};
  async function attempt<Output>(study: Study, work: () => Promise<Output>): Promise<Output | null> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped[study] = error.message;
      options.notify('skipped', { what: STUDY_NAMES[study], cause: error.message });
      return null;
    }
  }

  const step = { ...startStep(options, ANALYZE_OPTIONS), keepStrayYears };
  const ranking = await attempt('ranking', () =>
    rankPatents(reference || typeof method === 'function' ? source : corpus, { ...step, ...words, method, reference }),
  );
  const evaluation = await attempt('evaluation', () => {
    const isYoung = patents.filter(({ maintenance }) => maintenance === 'paid-12').length < FEWEST_KEPT;
    const judging = { ...step, against: ['age', 'length'], kept: isYoung ? ('paid-8' as const) : undefined };
    return evaluateRanking(ranking ?? lacking('There is no ranking to judge.'), judging);
  });
  const topics = await attempt('topics', () => studyTopics(corpus, { ...step, ...words, topics: options.topics }));
  const trends = await attempt('trends', () => fitTrends(topics?.model ?? lacking('There are no topics.'), step));
  const phrases = await attempt('phrases', () => extractPhrases(shortened, step));
  const companies = await attempt('companies', () =>
    profileCompanies(shortened, { ...step, names, phrases: phrases ?? lacking('There are no catchphrases.') }),
  );
  if (companies?.numRows() === 0) skipped.companies = 'No patent has an assignee. Add an "assignee" column.';

  const synthetic = options.synthetic ?? patents.every(({ id }) => SAMPLE_ID.test(id));
  const settings = {
    data: source.name,
    reference: reference?.name ?? null,
    method: toScorer(method ?? 'default').name,
    topics: options.topics ?? null,
    names: names ? toRows(names) : null,
    ...words,
    keepStrayYears,
    synthetic,
    seed: options.seed,
  };
  const about = aboutOf(settings, options);
  return {
    patents,
    timeline,
    domainTimelines,
    ranking,
    evaluation,
    topics,
    trends,
    phrases,
    companies,
    skipped,
    about,
  };
}
