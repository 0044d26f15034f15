import type { Patents } from '../corpus/patent.js';
import { boolean, checkedLater, listOf, text, whole } from '../options/kinds.js';
import { withFlag, type Schema } from '../options/schema.js';
import { omit } from '../options/subsets.js';
import { SIMILARITY_OPTIONS, type SimilarityOptions } from '../similarity/options.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';

/** The options of `findSimilar`. Give one of `text`, `like`, `queries` and `all`. */
export interface SearchOptions extends Omit<WordOptions, 'preset'>, Omit<SimilarityOptions, 'neighbours'> {
  /** A few keywords, an abstract or a claim. */
  text?: string;
  /** The ids of some of the patents. */
  like?: string | readonly string[];
  /** Patents, or any table with a `text`, and perhaps an `id` and a `year` or `date`. */
  queries?: Patents;
  /** Takes each of the patents as a query, which gives their similarity panel. */
  all?: boolean;
  /** Keeps hits from before the query's date; from before its year where either of them has no date. */
  earlier?: boolean;
  /** How many hits a query gets. Default: 10. */
  top?: number;
}

export const SEARCH_OPTIONS: Schema<SearchOptions> = {
  text: withFlag(text, '--text <text>', 'find the patents closest to these words'),
  like: withFlag(listOf(text), '--like <ids>', 'find those closest to each of these patents'),
  queries: checkedLater,
  all: withFlag(boolean, '--all', 'find those closest to every patent: the similarity panel'),
  earlier: withFlag(boolean, '--earlier', "keep only hits from before the query's date or year"),
  top: withFlag(whole('The number of hits', 1, 1000), '--top <n>', 'hits for each query (default: 10)'),
  ...omit(SIMILARITY_OPTIONS, 'neighbours'),
  ...omit(WORD_OPTIONS, 'preset'),
};
