import { counted, digits } from '../../wording/counts.js';
import { listObstacles, type Obstacle } from '../../wording/obstacles.js';
import type { Catalog } from '../entry.js';

export interface Strays {
  domain: string;
  /** The timeline. */
  first: number;
  last: number;
  count: number;
  /** The first few. */
  examples: { id: string; year: number | null }[];
}

export interface Unmatched {
  domain: string;
  missing: number;
  terms: number;
  /** The first few. */
  examples: string[];
}

const andMore = (shown: string[], count: number): string =>
  [...shown, ...(count > shown.length ? ['…'] : [])].join(', ');

/** The notices of topics and trends. */
export const TOPICS_NOTICES = {
  'domains-without-topics': {
    say: ({ obstacles }: { obstacles: Obstacle[] }) => `Some domains have no topics: ${listObstacles(obstacles)}.`,
  },
  'domain-not-in-model': { say: ({ domain }: { domain: string }) => `The model has no topics for domain "${domain}".` },
  'topics-not-converged': {
    say: ({ domain, sweeps }: { domain: string; sweeps: number }) =>
      `The topics of domain "${domain}" had not converged after ${sweeps} sweeps.`,
    cure: { option: 'sweeps', say: (option) => `Allow more with ${option}.` },
  },
  'likelihood-fell': {
    say: ({ domain, sweep, fall }: { domain: string; sweep: number; fall: number }) =>
      `The fit of domain "${domain}" got worse in sweep ${sweep}: its log-likelihood fell by ${fall.toPrecision(2)} per word.`,
    cure: { option: 'engine', say: (option) => `Compare it with a fit that has ${option} set to gibbs.` },
  },
  'terms-not-found': {
    say: ({ domain, missing, terms, examples }: Unmatched) =>
      `The words of domain "${domain}" lack ${digits(missing)} of the table's ${counted(terms, 'term')}: ` +
      `${andMore(examples, missing)}.`,
  },
  'stray-years': {
    say: ({ domain, first, last, count, examples }: Strays) =>
      `The timeline${domain === 'all' ? '' : ` of domain "${domain}"`} is ${first}–${last}. It leaves out ` +
      `${counted(count, 'patent')} dated far from all others: ` +
      `${andMore(
        examples.map(({ id, year }) => `${id} (${year})`),
        count,
      )}.`,
    cure: { option: 'keepStrayYears', say: (option) => `If the dates are right, use ${option}.` },
  },
  'thin-last-year': {
    say: ({ domain, cause }: Obstacle) =>
      `In domain "${domain}", ${cause}. In the paper's counts and levels, a year that is only partly covered reads as a decline; courses allow for it.`,
  },
  'courses-are-estimated': {
    say: ({ domain }: { domain: string }) =>
      `An earlier release saved this model, so the yearly shares and volumes of domain "${domain}" are estimated from its signatures' counts, and can miss a change. Fit it again for exact ones.`,
  },
  'no-stable-topics': {
    say: ({ domain }: { domain: string }) =>
      `In domain "${domain}", seeds agree on under half of the top words at every number of topics that its size allows; the most stable is recommended.`,
  },
  'most-topics-are-best': {
    say: ({ domain, topics }: { domain: string; topics: number }) =>
      `In domain "${domain}", the recommended ${topics} topics are the most that were tried, and more may do better.`,
    cure: { option: 'topics', say: (option) => `Try larger numbers with ${option}.` },
  },
  'trends-not-converged': {
    say: ({ count, topics }: { count: number; topics: number }) =>
      `The MMPP fit of ${count} of ${topics} topics had not converged.`,
  },
} satisfies Catalog;
