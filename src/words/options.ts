import { TEXT_FIELDS, type TextField } from '../corpus/patent.js';
import { boolean, listOf, oneOf, text } from '../options/kinds.js';
import { PRESET_OPTION, RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import type { RunOptions } from '../run/run.js';
import { BUILT_IN_STOP_WORDS } from '../text/stop-words.js';

/** How text becomes words. A model keeps these, and reads new patents with them. */
export interface WordSettings {
  /** Counts "image" and "images" as one word. Default: true, or false in the paper's preset. */
  lemmas: boolean;
  /**
   * The words and phrases to drop; `[]` keeps all. Default (null): English function words, and drafting words such as
   * "wherein".
   */
  stopWords: readonly string[] | null;
  /** Reads through markup, vendors' labels and line-end hyphens, and leaves out what is not English. Default: true. */
  clean: boolean;
  /**
   * Reads a domain's patents to one depth: the fields that nearly all of them have, and no more of a field than a few
   * times its usual length. Default: true, or false in the paper's preset.
   */
  equalTerms: boolean;
  /** The fields to read, wherever a patent has them. Default (null): `equalTerms` decides. */
  fields: readonly TextField[] | null;
}

/** How a function reads text. */
export interface WordOptions extends RunOptions, Partial<WordSettings> {
  /** Words and phrases to drop as well as `stopWords`, or as well as the built-in ones. */
  addStopWords?: readonly string[];
  /** `'paper'` is everything as published: here, every word of every field, as it is written. */
  preset?: 'paper';
}

export const WORD_OPTIONS: Schema<WordOptions> = {
  ...RUN_OPTIONS,
  preset: PRESET_OPTION,
  lemmas: withFlag(boolean, '--no-lemmas', 'keep words as written, so that "image" and "images" are two'),
  stopWords: listOf(text, { mayBeEmpty: true }),
  addStopWords: listOf(text, { mayBeEmpty: true }),
  clean: withFlag(boolean, '--no-clean', 'keep markup, labels and text that is not English'),
  equalTerms: withFlag(boolean, '--no-equal-terms', 'read all of every patent, however unequal their texts are'),
  fields: withFlag(
    listOf(oneOf('field', TEXT_FIELDS)),
    '--fields <list>',
    'the text to read, such as title,abstract (default: what nearly all patents have)',
  ),
};

/** The word settings with their defaults filled in. */
export function settleWords(options: Omit<WordOptions, keyof RunOptions>): WordSettings {
  const isDefault = options.preset !== 'paper';
  const { lemmas = isDefault, clean = true, equalTerms = isDefault, fields = null, addStopWords = [] } = options;
  const listed = options.stopWords ?? null;
  const stopWords =
    addStopWords.length > 0 ? [...new Set([...(listed ?? BUILT_IN_STOP_WORDS), ...addStopWords])] : listed;
  return { lemmas, stopWords, clean, equalTerms, fields };
}
