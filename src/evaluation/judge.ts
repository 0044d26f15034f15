import { deriveSeed } from '../compute/random.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { documentSortOf } from '../corpus/document-sort.js';
import type { Evidence, JudgeSettings, Outcome } from './evidence.js';
import type { Verdict } from './findings.js';
import { citedStrata, FEWEST_IN_YEAR, judgeCitations } from './judge-citations.js';
import { judgeMaintenance, maintainedPool } from './judge-maintenance.js';

/** Fewer patents than this in a class make AUC worth a warning. */
const SMALL_CLASS = 30;
const MOST_NAMED = 5;

/**
 * The groups within which patents are compared: one year, office and sort of document. Patents without words and the
 * first and last year are left out, as the paper's scorer has no score for them.
 * The order owes nothing to that of the rows.
 */
function strataOf({ patents, lengths }: Pick<Evidence, 'patents' | 'lengths'>): number[][] {
  const dated = indices(patents.length).filter((at) => patents[at].year !== null && (!lengths || lengths[at] > 0));
  const years = [...new Set(dated.map((at) => patents[at].year as number))].sort((a, b) => a - b);
  const inner = dated.filter((at) => patents[at].year !== years[0] && patents[at].year !== years.at(-1));
  inner.sort(
    (a, b) => compareText(patents[a].id, patents[b].id) || compareText(patents[a].kind ?? '', patents[b].kind ?? ''),
  );
  const strata = groupBy(inner, (at) => `${patents[at].year} ${documentSortOf(patents[at])}`);
  return [...strata].sort(([a], [b]) => compareText(a, b)).map(([, members]) => members);
}

/** Whether citations or maintenance fees can tell a good ranking of these patents from a bad one. */
export function canBeJudged(evidence: Omit<Evidence, 'scores'>, { kept }: JudgeSettings): boolean {
  const strata = strataOf(evidence);
  return citedStrata(evidence, strata).length > 0 || maintainedPool(evidence, strata, kept) !== null;
}

function whyUnjudged(patents: Outcome[], { outcome }: JudgeSettings): string {
  const noYear = `besides the first and last, no year has ${FEWEST_IN_YEAR} scored patents of one office and kind whose`;
  if (outcome !== undefined) return `${noYear} values of "${outcome}" are known and differ`;
  return patents.some(({ citations, maintenance }) => citations !== null || maintenance !== null)
    ? `${noYear} citation counts differ, or enough lapsed and kept ones. Add patents, or merge small domains`
    : 'no patent has citations or a maintenance status. Add a "citations" or "maintenance" column';
}

/**
 * The verdicts that have findings. The other domains are named in a notice.
 * @throws InputError if none has.
 */
export function judgedVerdicts(
  verdicts: Verdict[],
  data: { name: string; patents: Outcome[] },
  run: JudgeSettings & Run,
): Verdict[] {
  const unjudged = verdicts.filter(({ findings }) => findings.length === 0).map(({ domain }) => domain);
  const cause = whyUnjudged(data.patents, run);
  if (unjudged.length === verdicts.length) throw new InputError(`Cannot evaluate on ${data.name}: ${cause}.`);
  if (unjudged.length > 0) {
    const names = unjudged.slice(0, MOST_NAMED);
    run.notify('domains-not-judged', { count: unjudged.length, all: verdicts.length, names, cause });
  }
  return verdicts.filter(({ findings }) => findings.length > 0);
}

/** Older first. A patent with a year but no date stands in the middle of its year. */
function ageOf({ year, date }: Outcome): number {
  return -Date.parse(date ?? `${year}-07-02`) || 0;
}

/** Judges the methods, and after them the baselines, on the patents that all the methods scored. */
export async function judgeDomain(given: Evidence, names: string[], options: JudgeSettings & Run): Promise<Verdict> {
  const { domain, patents, lengths, outcomes } = given;
  const isKnown = (at: number): boolean => !Number.isNaN(outcomes?.[at]);
  const unknown = patents.filter((_, at) => !isKnown(at)).length;
  if (unknown > 0) options.notify('outcome-missing', { outcome: options.outcome as string, domain, count: unknown });
  const candidates = strataOf(given).map((members) => members.filter(isKnown));
  const scorable = candidates.flat();
  const gaps = given.scores.map((scores) => scorable.filter((at) => Number.isNaN(scores[at])));
  const silent = gaps.map(({ length }) => length > 0 && length === scorable.length);
  // The cells of a grid mostly lack the same patents, and are told of together.
  for (const [count, [first, ...rest]] of groupBy(indices(gaps.length), (at) => gaps[at].length)) {
    const which = { method: names[first], others: rest.length, domain };
    if (silent[first]) options.notify('method-scores-none', which);
    else if (count > 0) options.notify('method-scores-some', { ...which, count });
  }
  const unscored = new Set(gaps.filter((_, method) => !silent[method]).flat());
  const strata = silent.includes(false) ? candidates.map((members) => members.filter((at) => !unscored.has(at))) : [];

  const chance = new Float64Array(patents.length);
  const scores = given.scores.map((values, method) => (silent[method] ? chance : values));
  const evidence = {
    ...given,
    scores: [...scores, chance, Float64Array.from(patents, ageOf), ...(lengths ? [lengths] : [])],
  };
  const run = { ...options, seed: deriveSeed(options.seed, ...Buffer.from(domain)) };
  const [cited, maintained] = await Promise.all([
    judgeCitations(evidence, strata, run),
    judgeMaintenance(evidence, strata, run),
  ]);
  const findings = [...cited, ...maintained];
  for (const { draws, curves } of findings) {
    for (const method of indices(silent.length).filter((at) => silent[at])) {
      draws[method].fill(NaN);
      curves?.[method].truePositives.fill(NaN);
    }
  }

  const { core = 0, lapsed = 0 } = maintained[0] ?? {};
  if (!outcomes && Math.min(core, lapsed) < SMALL_CLASS && patents.some(({ maintenance }) => maintenance !== null)) {
    const { kept } = options;
    options.notify(kept === 'paid-12' ? 'few-old-enough-for-auc' : 'few-for-auc', { kept, isMeasured: core > 0 });
  }
  return { domain, patents: patents.length, findings };
}
