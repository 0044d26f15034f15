import type { Maintenance, Patent } from '../corpus/patent.js';
import { checkedLater, listOf, oneOf, text, whole } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import type { RunOptions } from '../run/run.js';
import type { TableLike } from '../tables/table-like.js';

/** What evaluation reads of a patent. */
export type Outcome = Pick<Patent, 'id' | 'kind' | 'year' | 'date' | 'citations' | 'maintenance'>;

/** One domain's patents with each method's scores. Every array has an entry for each patent. */
export interface Evidence {
  domain: string;
  patents: Outcome[];
  /** Usable words; null where they are not known. */
  lengths: Float64Array | null;
  /** For each method. NaN is "no score". */
  scores: Float64Array[];
  /** What the scores are judged by, in place of citations and fees. NaN is unknown. */
  outcomes?: Float64Array;
}

/** The statuses that show each fee to have been paid. */
export const KEPT: Record<'paid-8' | 'paid-12', Maintenance[]> = {
  'paid-12': ['paid-12'],
  'paid-8': ['paid-8', 'lapsed-12', 'paid-12'],
};

/** How rankings are judged and compared. */
export interface JudgeOptions extends RunOptions {
  /**
   * The fee that makes a patent core for AUC, against those that lapsed at 4 years. Default: `paid-12`, as in the
   * paper. Choose `paid-8` for a portfolio in which few patents are 12 years old.
   */
  kept?: keyof typeof KEPT;
  /** Bootstrap resamples behind each interval; 0 gives no intervals. Default: 500. */
  resamples?: number;
  /**
   * The method that all others are compared with; of several, the best on each metric is taken. Default: every row is
   * compared with the best other row, so the winner is compared with the runner-up.
   */
  against?: string | string[];
  /**
   * A numeric column to judge by, in place of citations and fees, such as `'cd5'` or `'familySize'`. Only the two rank
   * correlations are then given. Patents without a value are left out, and counted in a notice.
   */
  outcome?: string;
  /** Numeric columns to judge beside the methods, such as `['originality']`. Higher is better. */
  rivals?: readonly string[];
  /**
   * A table of `id` and numeric columns, as `computeIndicators` gives. `outcome` and `rivals` are sought here, and then
   * among the patents' own columns. Failing both, `ablate` computes the standard indicator of that name.
   */
  indicators?: TableLike;
}

const someResamples = whole('The number of resamples, unless 0,', 50, 100_000);

export const JUDGE_OPTIONS: Schema<JudgeOptions> = {
  ...RUN_OPTIONS,
  against: withFlag(
    listOf(text),
    '--against <list>',
    'compare with the best of these methods (default: the best other row)',
  ),
  outcome: withFlag(text, '--outcome <name>', 'judge by this column or indicator, not by citations and fees'),
  rivals: withFlag(listOf(text), '--rivals <list>', 'also judge these columns or indicators as scores'),
  indicators: checkedLater,
  kept: withFlag(
    oneOf('maintenance outcome', KEPT),
    '--kept <fee>',
    'what makes a patent core for AUC: paid-12 (the default) or paid-8',
  ),
  resamples: withFlag(
    { ...someResamples, check: (value, name) => (value === 0 ? 0 : someResamples.check(value, name)) },
    '--resamples <n>',
    'bootstrap resamples; 0 for no intervals (default: 500)',
  ),
};

/** The options with their defaults settled. */
export type JudgeSettings = Required<Pick<JudgeOptions, 'kept' | 'resamples'>> &
  Pick<JudgeOptions, 'outcome' | 'rivals'>;

export function settleJudging(options: JudgeOptions): JudgeSettings {
  const { kept = 'paid-12', resamples = 500, outcome, rivals, indicators } = options;
  const judgedBy = outcome ?? 'citations';
  if (rivals?.includes(judgedBy)) {
    throw new InputError(`"${judgedBy}" cannot be judged by itself. Leave it out of \`rivals\`.`);
  }
  if (outcome !== undefined && kept !== 'paid-12') {
    throw new InputError('With an `outcome`, fees are not judged by. Leave out either that or `kept`.');
  }
  if (indicators && outcome === undefined && !rivals) {
    throw new InputError('Name the columns of `indicators` to use, as `outcome` or in `rivals`.');
  }
  return { kept, resamples, ...(outcome !== undefined && { outcome }), ...(rivals && { rivals }) };
}
