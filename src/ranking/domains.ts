import { mapAhead } from '../compute/tasks.js';
import { InputError, wholeNumber } from '../run/errors.js';
import { startMeter } from '../run/progress.js';
import type { Run } from '../run/run.js';
import type { Corpus, Domain } from '../words/corpus.js';

export interface DomainOptions {
  /** A domain with fewer patents that have words and a year is not ranked. Default: 4, or 800 in the paper's preset. */
  minPatents?: number;
  /** `'paper'` is everything as published: MGTF, on domains of 800 patents or more. */
  preset?: 'paper';
}

/** The patents that are to be compared with each other, by their positions in `Corpus.patents`. */
export interface PlannedDomain {
  name: string;
  /** Those that have a year. */
  rows: number[];
  /** Why the domain cannot be ranked, or null. */
  obstacle: string | null;
}

const FEWEST_PATENTS = 4;
export const FEWEST_IN_PAPER = 800;
/** Enough to keep the threads busy while the next domain is built, and few enough to fit in memory. */
const MOST_AT_ONCE = 4;
const MOST_NAMED = 5;

/** Why these patents cannot be scored even by a model that was fitted before, or null. */
function lackOfInput(corpus: Corpus, rows: number[]): string | null {
  if (rows.length === 0) return 'no patent has a year (add a "year" or "date" column)';
  if (rows.some((row) => corpus.texts[row].tokens.length > 0)) return null;
  return 'there are no usable words (the text is empty, or all stop words and numbers)';
}

/** Why these patents are no measure of each other, or null. */
function lackOfPeers(corpus: Corpus, rows: number[], fewest: number): string | null {
  const usable = rows.filter((row) => corpus.texts[row].tokens.length > 0);
  if (usable.length < fewest) {
    const count = usable.length === 1 ? '1 patent has' : `${usable.length} patents have`;
    return `too few patents (${count} words and a year; ranking needs ${fewest}: add more, or a reference set)`;
  }
  const { year } = corpus.patents[usable[0]];
  if (usable.some((row) => corpus.patents[row].year !== year)) return null;
  return `all patents are from one year (${year}; add earlier and later years, or a reference set that has them)`;
}

/**
 * Sorts out which domains can be ranked, and tells of those that cannot. With `standalone`, patents are scored by a
 * model that was fitted before, so any number of them will do.
 * @throws InputError if none can.
 */
export function planDomains(
  corpus: Corpus,
  options: DomainOptions & Run & { standalone?: boolean },
  members: Map<string, number[]> = corpus.rowsByDomain,
): PlannedDomain[] {
  const { minPatents = options.preset === 'paper' ? FEWEST_IN_PAPER : FEWEST_PATENTS, standalone } = options;
  wholeNumber('The least number of patents in a domain', minPatents, 1);
  if (members.size === 0) throw new InputError(`Cannot rank ${corpus.name}: there are no patents.`);
  const plan = [...members.keys()].sort().map((name) => {
    const rows = (members.get(name) as number[]).filter((row) => corpus.patents[row].year !== null);
    const obstacle = lackOfInput(corpus, rows) ?? (standalone ? null : lackOfPeers(corpus, rows, minPatents));
    return { name, rows, obstacle };
  });

  const unranked = plan.filter(({ obstacle }) => obstacle !== null);
  const causes = unranked.slice(0, MOST_NAMED).map(({ name, obstacle }) => `in domain "${name}", ${obstacle}`);
  if (unranked.length > MOST_NAMED) causes.push(`and ${unranked.length - MOST_NAMED} more domains`);
  if (unranked.length === plan.length) {
    throw new InputError(`Cannot rank ${corpus.name}: ${plan.length === 1 ? plan[0].obstacle : causes.join('; ')}.`);
  }
  if (unranked.length > 0) {
    options.onNotice(`${unranked.length} of ${plan.length} domains are not ranked: ${causes.join('; ')}.`);
  }
  return plan;
}

/** Works on each domain that can be ranked, a few at once, and yields the results in the plan's order. */
export async function* mapDomains<Output>(
  corpus: Corpus,
  plan: PlannedDomain[],
  work: (domain: Domain) => Promise<Output>,
  run: Run,
): AsyncGenerator<Output> {
  const ranked = plan.filter(({ obstacle }) => obstacle === null);
  const meter = startMeter(ranked.length > 1 ? run : {}, 'Scoring domains', ranked.length);
  const atOnce = run.cluster?.capacity ?? Math.min(run.threads + 1, MOST_AT_ONCE);
  yield* mapAhead(ranked, atOnce, async ({ name, rows }) => {
    run.signal?.throwIfAborted();
    const output = await work(corpus.domain(name, rows));
    meter.advance();
    return output;
  });
  meter.finish();
}
