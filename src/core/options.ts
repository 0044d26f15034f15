import type { Patents } from '../corpus/patent.js';
import { boolean, checkedLater, listOf, oneOf, text, whole } from '../options/kinds.js';
import { withFlag, type Schema } from '../options/schema.js';
import type { DomainOptions } from '../ranking/domains.js';
import { SIMILARITY_OPTIONS, type SimilarityOptions } from '../similarity/options.js';
import { PREPARATION_OPTIONS } from '../ranking/prepare.js';
import type { WordOptions } from '../words/options.js';

/** What a file can hold beside the text. */
export const EVIDENCE = ['citations', 'classes', 'family', 'references'] as const;
/** A kind of evidence that the core list reads beside the text. */
export type Evidence = (typeof EVIDENCE)[number];

/** Which rows to list. Scores and reasons still come from the whole field. */
export interface CoreChoice {
  /** Keeps inventions with a record whose `status` is "in force". */
  inForce?: boolean;
  /** Keeps the inventions of the companies that have these words in their name, under any of its spellings. */
  company?: string;
  /** Keeps inventions that the text rates far above their citations, and lists them by their text. */
  overlooked?: boolean;
  /** Keeps only so many of the best. */
  top?: number;
}

/** The options of `findCorePatents`. */
export interface CoreOptions extends CoreChoice, WordOptions, DomainOptions, SimilarityOptions {
  /** Evidence that the score must not read, such as `['citations']` to judge the list by them. */
  without?: readonly Evidence[];
  /** A larger set that supplies the prior art, the followers and the peers. Only the given patents are listed. */
  reference?: Patents;
}

export const CORE_OPTIONS: Schema<CoreOptions> = {
  top: withFlag(whole('The number of inventions', 1), '--top <n>', 'give only the best n inventions'),
  inForce: withFlag(boolean, '--in-force', 'list only inventions with a patent in force'),
  company: withFlag(
    text,
    '--company <name>',
    "list only this company's inventions, still judged against the whole field",
  ),
  overlooked: withFlag(boolean, '--overlooked', 'list inventions that the text rates far above their citations'),
  without: withFlag(
    listOf(oneOf('evidence', EVIDENCE), { mayBeEmpty: true }),
    '--without <list>',
    `evidence to leave unread: ${EVIDENCE.join(', ')}`,
  ),
  reference: checkedLater,
  ...SIMILARITY_OPTIONS,
  ...PREPARATION_OPTIONS,
};
