import { TEXT_FIELDS, type TextField } from '../corpus/patent.js';
import { choose, InputError, wholeNumber } from '../run/errors.js';
import { presetOf } from '../run/preset.js';
import type { RunOptions } from '../run/run.js';
import type { Background } from './background.js';
import type { Top } from './rows.js';
import { SCORERS } from './scorers.js';
import type { PhraseStatistics } from './statistics.js';

export type PhraseMethod = 'default' | keyof typeof SCORERS;

/** Which text is read, and how its candidate phrases are found. */
export interface CandidateOptions extends RunOptions {
  /** Default: the title and the abstract; a patent without an abstract gives its claims, or else its description. */
  fields?: TextField[];
  /** `WS` (the default) tags the text with its stop words; `WOS` drops them first, which the paper found worse. */
  candidates?: 'WS' | 'WOS';
  /** `paper` makes the paper's score the default method, and reads abstracts only. */
  preset?: 'paper';
}

export interface PhraseOptions extends CandidateOptions {
  /**
   * `default` chooses the technology and no drafting language, from each patent alone. `paper` is Jalal et al.'s score,
   * and `kea`, `legal`, `klip` and `bm25` are its rivals. A list shares one tagging pass and adds a `method` column.
   */
  method?: PhraseMethod | PhraseMethod[];
  /** Phrases for each patent: a number, or a share of its words such as `'15%'`. Default: 10. */
  top?: Top;
  /** Text that is not patents: files or folders, or what `readBackground` gave. Default: built-in counts of e-mail. */
  background?: string | string[] | Background;
  /** The collection that the paper's methods compare each patent with, or its file. Default: the patents themselves. */
  statistics?: string | PhraseStatistics;
}

/** Candidate options with their defaults filled in. Null fields are the default choice. */
export interface CandidateSettings {
  fields: TextField[] | null;
  candidates: 'WS' | 'WOS';
}

export const METHODS: Record<PhraseMethod, unknown> = { default: null, ...SCORERS };
const FIELDS = Object.fromEntries(TEXT_FIELDS.map((field) => [field, null])) as Record<TextField, null>;

export function settleCandidates(options: CandidateOptions): CandidateSettings {
  const named = options.fields ?? (presetOf(options) ? ['abstract'] : null);
  const wanted = named && [named].flat().map((field) => choose('field', field, FIELDS));
  if (wanted?.length === 0) throw new InputError(`Name at least one field: ${TEXT_FIELDS.join(', ')}.`);
  return {
    fields: wanted && TEXT_FIELDS.filter((field) => wanted.includes(field)),
    candidates: choose('kind of candidates', options.candidates ?? 'WS', { WS: null, WOS: null }),
  };
}

/** Candidate settings as a result records them. */
export function describeCandidates({ fields, candidates }: CandidateSettings): Record<string, unknown> {
  return { fields: fields?.join(' and ') ?? 'title and abstract', candidates };
}

/** The methods named, each once. */
export function settleMethods<Name extends string>(names: string | string[], known: Record<Name, unknown>): Name[] {
  const methods = [...new Set([names].flat().map((name) => choose('phrase method', name, known)))];
  if (methods.length === 0) throw new InputError(`Name at least one method: ${Object.keys(known).join(', ')}.`);
  return methods;
}

export function defaultMethod(options: CandidateOptions): PhraseMethod {
  return presetOf(options) ?? 'default';
}

export function settleTop(top: Top = 10): Top {
  if (typeof top === 'number') return top === Infinity ? top : wholeNumber('The number of phrases', top, 1);
  const share = /^\d+(\.\d+)?%$/.test(top) ? parseFloat(top) : 0;
  if (share > 0 && share <= 100) return top;
  throw new InputError(`The number of phrases must be a whole number or a share such as 15%, not "${top}".`);
}

/** The cut-offs of an evaluation, each once. */
export function settleTops(tops: Top | Top[]): Top[] {
  const settled = [...new Set([tops].flat().map((top) => settleTop(top)))];
  if (settled.length === 0) throw new InputError('Give at least one cut-off, such as 10 or 15%.');
  return settled;
}
