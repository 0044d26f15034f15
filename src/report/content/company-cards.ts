import type { Category } from '../../companies/categories.js';
import type { CompanyStudy } from '../../companies/study.js';
import type { Patent } from '../../corpus/patent.js';
import { groupBy } from '../../collections/group-by.js';
import type { Result } from '../../tables/result.js';
import type { CompanyCard } from '../packed.js';

const PHRASES_SHOWN = 12;
const CHANGES_SHOWN = 5;

/** The categories of Jalal et al. in plain words. */
const COURSES: Record<Category, string | null> = {
  MonInc: 'It repeats more and more of its catchphrases from one year to the next.',
  MonDec: 'It repeats fewer and fewer of its catchphrases from one year to the next.',
  PeakInit: 'It repeated its catchphrases most in its early years.',
  PeakLate: 'It repeated its catchphrases most in one later period.',
  PeakMult: 'How much it repeats its catchphrases rises and falls several times.',
  Others: null,
};

type Row = Record<'name' | 'company' | 'phrase' | 'change' | 'rule' | 'likely' | 'reason', string> &
  Record<'patents' | 'year', number>;

const rowsBy = (table: Result, column: 'name' | 'company'): Map<string, Row[]> =>
  groupBy(table.objects() as Row[], (row) => row[column]);

function lastChange(profile: Row[] = [], changes: Row[] = []): CompanyCard['change'] {
  // In a year that is only partly covered, most phrases would seem to have left.
  const year = profile.findLast(({ patents }, at) => at === 0 || patents >= profile[at - 1].patents / 2)?.year;
  // A phrase of a single patent comes and goes by chance.
  const phrases = (change: string): string[] =>
    changes.filter((row) => row.year === year && row.change === change && row.patents > 1).map(({ phrase }) => phrase);
  return year === undefined ? null : { year, entering: phrases('entering'), leaving: phrases('leaving') };
}

/** A card for each company, largest first. */
export function companyCards(study: CompanyStudy | null): CompanyCard[] {
  if (!study) return [];
  const companies = study.objects() as { company: string; category?: Category }[];
  const subjects = companies.map(({ company }) => ({ name: company, companies: [company] }));
  const spellings = rowsBy(study.names, 'company');
  const offers = (study.names.objects() as Row[]).filter(({ likely }) => likely);
  const pairs = offers.flatMap((offer) => [offer, { ...offer, company: offer.likely, likely: offer.company }]);
  const alike = groupBy(pairs, ({ company }) => company);
  const phrases = rowsBy(study.topPhrases(subjects, { top: PHRASES_SHOWN }), 'name');
  const profiles = rowsBy(study.profiles, 'company');
  const changes = rowsBy(study.changes(undefined, { top: CHANGES_SHOWN }), 'name');
  return companies.map(({ company, category = 'Others' }) => ({
    name: company,
    spellings: (spellings.get(company) ?? []).flatMap(({ name, rule }) =>
      name === company || rule === 'joint' ? [] : name,
    ),
    likely: (alike.get(company) ?? []).map(({ likely, reason }) => [likely, reason]),
    course: COURSES[category],
    phrases: (phrases.get(company) ?? []).map(({ phrase, patents }) => [phrase, patents]),
    change: lastChange(profiles.get(company), changes.get(company)),
  }));
}

/** Makes the function that gives the positions among the cards of a patent's companies. */
export function companyFinder(study: CompanyStudy | null): (patent: Patent) => number[] {
  if (!study) return () => [];
  const positions = new Map((study.array('company') as string[]).map((company, at) => [company, at]));
  const merges = rowsBy(study.names, 'name');
  return ({ assignee, assignees }) => {
    const rows = (assignees?.length ? assignees : [assignee]).flatMap((name) => merges.get(name?.trim() ?? '') ?? []);
    return [...new Set(rows.map(({ company }) => positions.get(company)!))];
  };
}
