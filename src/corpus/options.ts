import { choose, InputError, wholeNumber } from '../run/errors.js';
import type { RunOptions } from '../run/run.js';
import { FIELDS, type Field } from './tabular/fields.js';

/** How to read files. */
export interface FileOptions {
  /** Of text files: `utf-8` (the default), `utf-16`, `latin-1`, or any other label that `TextDecoder` knows. */
  encoding?: string;
  /** Which column holds what, where the guess is wrong: `{ abstract: 'Summary' }`. Null leaves a field empty. */
  columns?: Partial<Record<Field, string | null>>;
  /** The event that gives `year` and `date`. Default: `grant`, which for an application is its publication. */
  yearOf?: 'grant' | 'filing' | 'priority';
  /** How to read 01/02/2024. Needed only when no other date in the file settles it. */
  dateOrder?: 'day-first' | 'month-first';
  /** Skips and lists the records that cannot be read. By default the first one stops the run. */
  skipBad?: boolean;
  /** Reads a single large file twice, so that rows which complete one another can be merged wherever they lie. */
  readTwice?: boolean;
  /** Counts forward citations from the references in all the files, before any filter. */
  countCitations?: boolean;
}

/** Which patents make up the study, and how they are grouped. */
export interface SelectionOptions {
  /** The first year to keep. */
  from?: number;
  /** The last year to keep. */
  to?: number;
  /** Keeps patents in any of these classes or below them: `['G06F', 'H04L9', '705']`. */
  classes?: string[];
  /** Keeps patents with an assignee whose name holds any of these as whole words, in any letter case. */
  assignees?: string[];
  /** Keeps patents whose text holds any of these words or phrases, in any letter case. `*` stands for any ending. */
  words?: string[];
  /** Makes each patent's main USPC class or CPC subclass its `domain`. */
  domains?: 'uspc' | 'cpc';
  /** Leaves out domains with fewer patents. */
  minDomainSize?: number;
  /** Keeps one record of each invention: a grant before an application, then the earliest. */
  onePerInvention?: boolean;
  /** With `domains`, `paper` keeps domains of 800 patents or more, as Hu et al. did. */
  preset?: 'paper';
}

export interface ReadOptions extends FileOptions, SelectionOptions, RunOptions {}

const PAPER_DOMAIN_SIZE = 800;

function oneOf<Name extends string>(what: string, name: Name | undefined, names: readonly Name[]): Name | undefined {
  if (name == null) return undefined;
  return choose(what, name, Object.fromEntries(names.map((each) => [each, each])) as Record<Name, Name>);
}

function terms(what: string, given: string[] | undefined): string[] | undefined {
  if (given == null) return undefined;
  const list = [given].flat().map((term) => String(term).normalize().trim());
  if (list.length > 0 && list.every((term) => /[\p{L}\p{N}]/u.test(term))) return list;
  throw new InputError(`The filter by ${what} needs at least one term, and each term needs a letter or a digit.`);
}

/** The reading options that were given, checked and in one spelling. */
export function settleOptions(options: ReadOptions): FileOptions & SelectionOptions {
  const { encoding, columns, skipBad, readTwice, countCitations, onePerInvention, from, to } = options;
  const domains = oneOf('kind of domain', options.domains, ['uspc', 'cpc']);
  const isPaper = oneOf('preset', options.preset, ['paper']) !== undefined;
  const minDomainSize = options.minDomainSize ?? (isPaper && domains ? PAPER_DOMAIN_SIZE : undefined);
  const settled = {
    encoding,
    columns:
      columns &&
      Object.fromEntries(Object.entries(columns).map(([field, name]) => [choose('field', field, FIELDS), name])),
    dateOrder: oneOf('date order', options.dateOrder, ['day-first', 'month-first']),
    skipBad,
    readTwice,
    countCitations,
    yearOf: oneOf('year', options.yearOf, ['grant', 'filing', 'priority']),
    from: from == null ? undefined : wholeNumber('The first year', from, 1000, 9999),
    to: to == null ? undefined : wholeNumber('The last year', to, from ?? 1000, 9999),
    classes: terms('class', options.classes),
    assignees: terms('assignee', options.assignees),
    words: terms('words', options.words),
    domains,
    minDomainSize: minDomainSize == null ? undefined : wholeNumber('The minimum domain size', minDomainSize, 1),
    onePerInvention,
  };
  return Object.fromEntries(Object.entries(settled).filter(([, value]) => value != null));
}
