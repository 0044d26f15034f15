import { counted, digits } from '../../wording/counts.js';
import { listObstacles, type Obstacle } from '../../wording/obstacles.js';
import type { Catalog, Entry } from '../entry.js';

/** A share in words that never rounds to none or all. */
function shareOf(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  return percent === 0 && part > 0 ? 'under 1%' : percent === 100 && part < whole ? 'over 99%' : `${percent}%`;
}

type Cut = { column: string; count: number; patents: number };

const sayCut = ({ column, count, patents, years, isEmpty }: Cut & { years: number; isEmpty: boolean }): string =>
  (isEmpty
    ? `The column ${column} is empty: its windows need ${years} whole years of data. `
    : `The column ${column} is empty for ${digits(count)} of ${counted(patents, 'patent')} because their window runs past the data. `) +
  `${column}Raw has the values of the cut windows, which compare only within a year.`;

const shorten = (option: string): Entry['cure'] => ({ option, say: (name) => `A smaller ${name} leaves more whole.` });

/** The notices of the panel of indicators, and of the scorers that it shares with rankings. */
export const INDICATORS_NOTICES = {
  'scores-with-cut-windows': {
    say: ({ method }: { method: string }) =>
      `Where fullWindow is false, the window of ${method} runs past the data, so those scores drift with the year. ` +
      'Compare them only within a year, as percentile and standing do.',
  },
  'cd-window-cut': {
    say: ({ column, count, patents }: Cut) =>
      `For ${digits(count)} of the ${counted(patents, 'patent')} with a ${column}, the window runs past the data. ` +
      `Keep the rows where ${column}FullWindow is 1, or compare them only within a year.`,
    cure: shorten('cdYears'),
  },
  'kelly-window-cut': { say: sayCut, cure: shorten('yearsAhead') },
  'arts-window-cut': { say: sayCut, cure: shorten('reuseYears') },
  'indicators-empty': {
    say: ({ columns, cause }: { columns: string[]; cause: string }) =>
      `${columns.join(', ')} ${columns.length > 1 ? 'are' : 'is'} empty: ${cause}.`,
  },
  'percentile-uncounted': {
    say: (_: object) =>
      'citationPercentile is empty: there are no citation counts, though patents list their references.',
    cure: { option: 'countCitations', say: (option) => `Read them with ${option} to count the citations among them.` },
  },
  'references-outside': {
    say: ({ outside, references }: { outside: number; references: number }) =>
      `${digits(outside)} of ${counted(references, 'reference')} (${shareOf(outside, references)}) lie outside the files. ` +
      (outside > 0 ? 'Those count in the CD index, but not in originality or the main path. ' : '') +
      'Citations from patents outside the files are not seen.',
  },
  'citations-not-later': {
    say: ({ count, citations }: { count: number; citations: number }) =>
      `In ${digits(count)} of ${counted(citations, 'citation')} within the files, the citing patent is undated or no ` +
      'later than the cited one. The CD index does not count it as a follower.',
  },
  'cd-without-references': {
    say: ({ count, patents }: { count: number; patents: number }) =>
      `${digits(count)} of the ${counted(patents, 'patent')} with a CD index list no reference, which makes it 1. ` +
      'Keep the rows with a referenceCount above 0, or control for it.',
  },
  'citation-cycles': {
    say: ({ count }: { count: number }) =>
      `The main path leaves out ${counted(count, 'citation')} that would close a cycle.`,
  },
  'main-path-ties': {
    say: ({ count }: { count: number }) =>
      `At ${counted(count, 'step')} of the main path, other patents tie with the one shown, which is chosen by ` +
      'mainPathWeight and then by id.',
  },
  'classes-of-other-schemes': {
    say: ({ count, scheme }: { count: number; scheme: string }) =>
      `Originality and generality go by ${scheme}, and pass over ${counted(count, 'patent')} with only other classes.`,
  },
  'domains-without-text-measures': {
    say: ({ obstacles }: { obstacles: Obstacle[] }) =>
      `Some domains have no text measures: ${listObstacles(obstacles)}.`,
  },
} satisfies Catalog;
