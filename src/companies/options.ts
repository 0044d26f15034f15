import type { NameOverride } from '../names/company-names.js';
import { InputError, wholeNumber } from '../run/errors.js';
import { presetOf } from '../run/preset.js';
import type { RunOptions } from '../run/run.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { CATEGORY_RULES, type CategoryRules } from './categories.js';

/** Options of the company study. */
export interface StudyOptions extends RunOptions, Partial<CategoryRules> {
  /**
   * Your own merges: a table of `name` and `company`, such as an edited copy of `study.names`. A row moves a name and
   * its variants to that company. A row with the same text in both columns keeps that name apart from its variants.
   */
  names?: TableLike;
  /** A table of `company` and `segment`, such as an industry. A company may be in several segments. */
  segments?: TableLike;
  /** A company's year with fewer patents is empty: too thin to compare with the next. Default: 5. */
  minPatents?: number;
  /** The length of the phrases that profiles compare. Default: 2, bigrams. */
  words?: number;
  /** Profiles leave out this many of the phrases that most patents use. Default: 10. */
  dropCommon?: number;
  /** The first and last year that profiles use. Default: all years; 2006 to 2016 with the `paper` preset. */
  span?: [first: number, last: number];
  /** Emerging phrases are those gaining in this many last years of their domain. Default: 3. */
  recentYears?: number;
  /** `'paper'` follows Jalal et al.: their phrase score and span, and no common phrase in any list. */
  preset?: 'paper';
}

export interface StudySettings extends CategoryRules {
  minPatents: number;
  words: number;
  dropCommon: number;
  span: [first: number, last: number] | null;
  recentYears: number;
  preset: 'paper' | null;
}

function fraction(what: string, value: number): number {
  if (value >= 0 && value <= 1) return value;
  throw new InputError(`${what} must be a number from 0 to 1, not ${value}.`);
}

export function settleOptions(options: StudyOptions): StudySettings {
  const preset = presetOf(options);
  const span = options.span ?? (preset ? [2006, 2016] : null);
  if (span) wholeNumber("The span's last year", span[1], wholeNumber("The span's first year", span[0], 1) + 1);
  return {
    minPatents: wholeNumber('The least number of patents in a year', options.minPatents ?? 5, 1),
    words: wholeNumber('The number of words in a phrase', options.words ?? 2, 1, 4),
    dropCommon: wholeNumber('The number of common phrases to drop', options.dropCommon ?? 10, 0, 1000),
    span,
    recentYears: wholeNumber('The number of recent years', options.recentYears ?? 3, 1),
    peakShare: fraction('The height of a peak', options.peakShare ?? CATEGORY_RULES.peakShare),
    lowSimilarity: fraction('The low similarity', options.lowSimilarity ?? CATEGORY_RULES.lowSimilarity),
    stableLimit: fraction('The limit of stable profiles', options.stableLimit ?? CATEGORY_RULES.stableLimit),
    preset,
  };
}

/** Two columns of a user's table as text, neither of which may be empty. */
export function textPairs(table: TableLike | undefined, what: string, columns: [string, string]): string[][] {
  return rowsWith<Record<string, unknown>>(table ?? [], what, columns).map((row, at) =>
    columns.map((column) => {
      const text = String(row[column] ?? '').trim();
      if (text === '')
        throw new InputError(`${what} has no "${column}" in row ${at + 1}. Fill it in or delete the row.`);
      return text;
    }),
  );
}

export function overridesOf({ names }: StudyOptions): NameOverride[] {
  return textPairs(names, 'The table of names', ['name', 'company']).map(([name, company]) => ({ name, company }));
}
