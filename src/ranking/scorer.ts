import type { OptionSpec } from '../options/schema.js';
import type { Run } from '../run/run.js';
import type { Columns } from '../tables/result.js';
import type { Domain } from '../words/corpus.js';

/** A scorer's verdict on a domain. Each array has one entry for each of its patents; NaN is "no score". */
export interface Scores {
  score: Float64Array;
  novelty?: Float64Array;
  influence?: Float64Array;
  /** Columns that say why, such as `reason`. Worked out only when a ranking is shown, not when it is evaluated. */
  explain?(): Columns | Promise<Columns>;
  /** The settings used, with their defaults filled in. Each is an option of the scorer, so that it can be passed back. */
  settings: Record<string, unknown>;
}

/** Scores the patents of one domain, all of which have a year. It reads their words and dates only. */
export type Scorer<Options = unknown> = (domain: Domain, options: Options & Run) => Promise<Scores>;

/** A line of the table of scorers. */
export interface ScorerEntry<Options> {
  score: Scorer<Options>;
  /** The options that it reads. */
  options: Record<string, OptionSpec>;
  /** Refuses, or tells of, options that do not go together. It is called before any patent is read. */
  check?(options: Options & Run): void;
  /** Whether its scores compare across years and domains, so that they can order a list as they are. */
  comparesYears?: boolean;
}
