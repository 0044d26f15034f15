import type { Category, Stability } from '../companies/categories.js';
import { FEWEST_YEARS } from '../companies/categories.js';
import { profileCompanies, type CompanyOptions, type CompanyStudy } from '../companies/index.js';
import { COMPANY_OPTIONS } from '../companies/profile-companies.js';
import type { Patents } from '../corpus/patent.js';
import { groupBy } from '../collections/group-by.js';
import { checkOptions } from '../options/check-options.js';
import { toRows } from '../tables/table-like.js';
import { readJalal } from './jalal-published.js';

export interface Group {
  name: string;
  companies: string[];
}

export interface CompanyRow {
  company: string;
  patents: number;
  category?: Category;
  stability?: Stability | null;
  midrange?: number | null;
  profileYears?: number;
}

const SEGMENT_SIZE = 10;
/** The paper's segments are used if this many of their companies have a profile long enough for a category. */
const FEWEST_OF_PAPER = 3;

/**
 * The company study as Jalal et al. ran it: the `paper` preset, with their companies under their short names, such as
 * IBM, so that each can stand beside its published figures.
 */
export async function jalalStudy(patents: Patents, options: CompanyOptions = {}): Promise<CompanyStudy> {
  checkOptions('jalalStudy', COMPANY_OPTIONS, options);
  const known = readJalal().companies.flatMap(({ company, assignees }) => assignees.map((name) => ({ name, company })));
  return profileCompanies(patents, { ...options, preset: 'paper', names: [...toRows(options.names ?? []), ...known] });
}

/** The paper's segments. */
export function publishedSegments(): Group[] {
  const placed = readJalal().companies.flatMap(({ company, segments }) => segments.map((name) => ({ name, company })));
  return [...groupBy(placed, ({ name }) => name)].map(([name, rows]) => ({
    name,
    companies: rows.map(({ company }) => company),
  }));
}

/** The study's own segments; else the paper's, if the data have them; else the ten largest, those that can be categorized first. */
function chooseSegments(study: CompanyStudy, rows: CompanyRow[]): Group[] {
  if (study.segments.length > 0) return study.segments.map((name) => ({ name, companies: study.companiesOf(name) }));
  const profiled = rows.filter(({ profileYears = 0 }) => profileYears >= FEWEST_YEARS).map(({ company }) => company);
  const theirs = publishedSegments().map(({ name, companies }) => ({
    name,
    companies: companies.flatMap((company) => study.findCompany(company) ?? []),
  }));
  const present = new Set(theirs.flatMap(({ companies }) => companies));
  if (profiled.filter((company) => present.has(company)).length >= FEWEST_OF_PAPER) return theirs;
  const largest = new Set([...profiled, ...rows.slice(0, SEGMENT_SIZE).map(({ company }) => company)]);
  return [{ name: 'Largest', companies: [...largest].slice(0, SEGMENT_SIZE) }];
}

/** The companies that the tables and figures are about. */
export class Selection {
  readonly segments: Group[];
  /** Largest first. */
  readonly rows: CompanyRow[];

  constructor(readonly study: CompanyStudy) {
    const rows = study.objects() as CompanyRow[];
    this.segments = chooseSegments(study, rows);
    const chosen = new Set(this.segments.flatMap(({ companies }) => companies));
    this.rows = rows.filter(({ company }) => chosen.has(company));
  }

  group(name: Category | Stability): Group {
    const members = this.rows.filter(({ category, stability }) => category === name || stability === name);
    return { name, companies: members.map(({ company }) => company) };
  }
}
