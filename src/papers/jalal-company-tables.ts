import type { ColumnTable } from 'arquero';
import { table } from '../tables/table.js';
import { CATEGORIES, STABILITIES, type Stability } from '../companies/categories.js';
import type { CompanyStudy, Subject } from '../companies/index.js';
import { ZONES } from '../companies/zones.js';
import { choose } from '../run/errors.js';
import { indices } from '../collections/indices.js';
import { toColumns } from '../tables/result.js';
import { tableExhibit, type Exhibit } from './exhibit.js';
import { readJalal } from './jalal-published.js';
import { publishedSegments, Selection } from './jalal-study.js';

type Made = [caption: string, table: ColumnTable];

/** Lists side by side under their headings, after a column that numbers the rows. */
function sideBySide(lists: [heading: string, items: string[]][]): ColumnTable {
  const rows = indices(Math.max(0, ...lists.map(([, items]) => items.length)));
  const columns = lists.map(([heading, items]) => [heading, rows.map((row) => items[row] ?? null)]);
  return table(Object.fromEntries([['rank', rows.map((row) => row + 1)], ...columns]));
}

const fromRows = (rows: Record<string, unknown>[], names: string): ColumnTable =>
  table(toColumns(rows, names.split(' ')));

const topPhrases = (study: CompanyStudy, subject: Subject, words: number): string[] =>
  study.topPhrases(subject, { words }).array('phrase') as string[];

function segments({ segments, rows }: Selection): Made {
  const ours = segments.map(({ name, companies }): [string, string[]] => [
    name,
    rows.filter(({ company }) => companies.includes(company)).map(({ company, patents }) => `${company} (${patents})`),
  ]);
  const theirs = publishedSegments().map(({ name, companies }): [string, string[]] => [
    `${name}, published`,
    companies,
  ]);
  return ["The companies studied here, with their patents, and then Jalal et al.'s.", sideBySide([...ours, ...theirs])];
}

function categories(selection: Selection): Made {
  const published = readJalal().companies;
  const rows = CATEGORIES.map((category) => {
    const { companies } = selection.group(category);
    const publishedCompanies = published.filter((row) => row.category === category).map(({ company }) => company);
    return {
      category,
      count: companies.length,
      companies,
      publishedCount: publishedCompanies.length,
      publishedCompanies,
    };
  });
  const caption = "Companies by the peaks of their similarity profile. The published columns are Jalal et al.'s.";
  return [caption, fromRows(rows, 'category count companies publishedCount publishedCompanies')];
}

function stabilities({ rows, study }: Selection): Made {
  const published = readJalal().companies.filter(({ stability }) => stability);
  const theirs = new Map(published.map((row) => [study.findCompany(row.company) ?? row.company, row]));
  const ours = new Map(rows.map((row) => [row.company, row]));
  const names = new Set([...rows.filter(({ stability }) => stability).map(({ company }) => company), ...theirs.keys()]);
  const joined = [...names].map((company) => ({
    ...{ company, ...ours.get(company) },
    publishedMidrange: theirs.get(company)?.midrange,
    publishedStability: theirs.get(company)?.stability,
  }));
  const caption =
    `PeakMult companies, here or in Jalal et al. One is stable if the midrange of its profile (eq. 13) is at most ` +
    `${study.about.settings.stableLimit}; the paper also calls 0.105 stable.`;
  return [caption, fromRows(joined, 'company category midrange stability publishedMidrange publishedStability')];
}

function zones({ study }: Selection): Made {
  const published = readJalal().table8;
  const total = published.reduce((sum, patents) => sum + patents);
  const ours = study.citationZones('All').objects();
  const rows = ZONES.map((zone, at) => ({
    ...{ ...zone, ...ours[at] },
    ...{ publishedPatents: published[at], publishedShare: published[at] / total },
  }));
  const caption = `All patents by citation zone, beside Jalal et al.'s.${ours.length > 0 ? '' : ' None here has a citation count.'}`;
  return [caption, fromRows(rows, 'zone citations patents share publishedPatents publishedShare')];
}

const phrasesByCompany =
  (stability: Stability, words: 2 | 3) =>
  (selection: Selection): Made => {
    const { companies } = selection.group(stability);
    const caption = `The ${words === 2 ? 'bigrams' : 'trigrams'} in most patents of each ${stability.toLowerCase()} company.`;
    const lists = companies.map((company): [string, string[]] => [
      company,
      topPhrases(selection.study, company, words),
    ]);
    return [companies.length > 0 ? caption : `${caption} There is no such company here.`, sideBySide(lists)];
  };

function phrasesByGroup(selection: Selection): Made {
  const published = readJalal().table13;
  const rows = STABILITIES.flatMap((group) => {
    const [bigrams, trigrams] = [2, 3].map((words) => topPhrases(selection.study, selection.group(group), words));
    return published[group].bigrams.map((publishedBigram, at) => ({
      ...{ group, rank: at + 1, bigram: bigrams[at], trigram: trigrams[at] },
      ...{ publishedBigram, publishedTrigram: published[group].trigrams[at] },
    }));
  });
  const caption =
    "The bigrams and trigrams in most patents of all stable and all unstable companies, beside Jalal et al.'s.";
  return [caption, fromRows(rows, 'group rank bigram trigram publishedBigram publishedTrigram')];
}

/** The same patents give other categories in other years, or against another background. */
function basisOf(study: CompanyStudy): string {
  if (study.numRows() === 0) return 'No patent here has an assignee.';
  const { span, phrases } = study.about.settings as { span?: number[] | null; phrases?: { background?: string } };
  const background = phrases?.background;
  return `The profiles cover ${span?.join('–') ?? 'all years'}${background ? `, with the background ${background}` : ''}.`;
}

const TABLES = {
  5: segments,
  6: categories,
  7: stabilities,
  8: zones,
  9: phrasesByCompany('Stable', 2),
  10: phrasesByCompany('Unstable', 2),
  11: phrasesByCompany('Stable', 3),
  12: phrasesByCompany('Unstable', 3),
  13: phrasesByGroup,
};

/**
 * One of Jalal et al.'s Tables 5 to 13. It is about the study's segments; without any, about the paper's companies if
 * three of them have a profile, and otherwise about the ten largest.
 *
 * @example jalalCompanyTable(await jalalStudy(patents), 6)
 */
export function jalalCompanyTable(study: CompanyStudy, number: keyof typeof TABLES): Exhibit {
  choose('table of the company study', String(number), TABLES);
  const [caption, made] = TABLES[number](new Selection(study));
  return tableExhibit(number, Number(number) === 8 ? caption : `${caption} ${basisOf(study)}`, made, study);
}
