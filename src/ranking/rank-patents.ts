import { withinMemory } from '../memory/budget.js';
import type { Patents, PatentSource } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { collect } from '../compute/tasks.js';
import { InputError } from '../run/errors.js';
import { presetOf } from '../run/preset.js';
import { startRun, type Run } from '../run/run.js';
import { toResult, type Result } from '../tables/result.js';
import { Corpus, type Domain } from '../words/corpus.js';
import { CODING_COST, encodePatents } from '../words/encode-patents.js';
import type { WordOptions } from '../words/options.js';
import { mapDomains, planDomains, type DomainOptions } from './domains.js';
import { paperScorers } from './paper/scorers.js';
import { RankingTable } from './ranking-table.js';
import { joinSources, readField, type Field } from './reference.js';
import { toScorer, type Method, type ScorerOptions } from './scorers.js';

export interface RankOptions extends WordOptions, DomainOptions, ScorerOptions {
  /**
   * `'default'`; one of the paper's configurations, `'BR'`, `'MR'`, `'MRTF'` and `'MGTF'`; one of its rivals, `'COA1'`,
   * `'COA2'` and `'KeyPlayer'`; `'Kelly'`; `'Arts'`; or a function of your own. Default: `'MGTF'` with a `model` or
   * the paper's preset, otherwise `'default'`.
   */
  method?: Method;
  /**
   * A larger set that supplies the prior art, the followers and the percentiles. Only the patents being ranked are in
   * the result, and one that is in both sets counts once.
   */
  reference?: Patents;
}

const FITTING = ['topics', 'alpha', 'beta', 'engine', 'sweeps', 'minDf'] as const;
/** A ranked row takes as much again as a coded patent. */
const RANKING_COST = { ...CODING_COST, heapPerPatent: 2 * CODING_COST.heapPerPatent };

const PAPER_ONLY = ['sigma', 'model', ...FITTING] as const;

/** A source for patents whose words were coded beforehand. Their text is gone, so it can only refuse to be read. */
function withoutText({ name }: Corpus): PatentSource {
  return {
    name,
    batches() {
      throw new InputError('A reference or a scorer of your own needs the patents themselves, not their coded words.');
    },
  };
}

async function readAlone(patents: Patents | Corpus, options: WordOptions & Run): Promise<Field> {
  const corpus = await encodePatents(patents, options);
  return { corpus, portfolioSize: corpus.patents.length, members: corpus.rowsByDomain };
}

/** The settings that all domains agree on; one that differs, such as the number of topics, is listed by domain. */
export function mergeSettings(domains: { name: string; settings: Record<string, unknown> }[]): Record<string, unknown> {
  const merged = { ...domains[0].settings };
  for (const key of Object.keys(merged)) {
    if (domains.every(({ settings }) => JSON.stringify(settings[key]) === JSON.stringify(merged[key]))) continue;
    merged[key] = Object.fromEntries(domains.map(({ name, settings }) => [name, settings[key]]));
  }
  return merged;
}

/**
 * Scores each patent against the others of its domain, from text and dates alone, and lists them best first.
 *
 * Scores compare within a year, so the list is ordered by `percentile`, the patent's standing in its year and domain
 * from 0 to 1. Every patent stays in the result: one that cannot be scored has nulls and a `reason`.
 *
 * @example
 * const ranked = await rankPatents(patents);
 * const asPublished = await rankPatents(patents, { method: 'MGTF', sigma: 10 });
 * const ours = await rankPatents(portfolio, { reference: patents });
 */
export async function rankPatents(patents: Patents | Corpus, options: RankOptions = {}): Promise<Result> {
  const run = startRun(options);
  const settled = { ...options, ...run };
  const { model, preset, reference } = options;
  if (presetOf(options)) settled.preset = 'paper';
  const portfolio = patents instanceof Corpus ? withoutText(patents) : withinMemory(toSource(patents), RANKING_COST);
  const joined = reference && joinSources(portfolio, toSource(reference));
  const scorer = toScorer(options.method ?? (model || preset ? 'MGTF' : 'default'), joined ?? portfolio);
  const byTopics = Object.hasOwn(paperScorers, scorer.name);
  const unused = PAPER_ONLY.filter((name) => !byTopics && options[name] !== undefined);
  if (unused.length > 0) {
    run.onNotice(`The ${scorer.name} method ignores ${unused.join(', ')}: choose BR, MR, MRTF or MGTF to use that.`);
  }
  const fixed = FITTING.filter((name) => byTopics && model && options[name] !== undefined);
  if (fixed.length > 0) run.onNotice(`The model is already fitted, so this has no effect: ${fixed.join(', ')}.`);

  if (byTopics) settled.stopWords ??= model?.stopWords;
  const field = await (joined
    ? readField(joined, settled)
    : readAlone(patents instanceof Corpus ? patents : portfolio, settled));
  const plan = planDomains(field.corpus, { ...settled, standalone: byTopics && model !== undefined }, field.members);
  const ranking = new RankingTable(field, plan);
  const rank = async (domain: Domain): Promise<{ name: string; settings: Record<string, unknown> }> => {
    const scores = await scorer.score(domain, settled);
    await ranking.add(domain, scores);
    return { name: domain.name, settings: scores.settings };
  };
  const settings = mergeSettings(await collect(mapDomains(field.corpus, plan, rank, run)));
  return toResult(ranking.bestFirst(), { data: field.corpus.name, method: scorer.name, ...settings }, run);
}
