import { categorize } from './categories.js';
import { NO_YEAR } from './collection.js';
import type { Portfolio } from './portfolios.js';
import type { Evidence, ProfileYear } from './profiles.js';
import { listable } from './queries.js';
import { mean } from './similarity.js';
import { countZones, ZONES } from './zones.js';

const PHRASES_SHOWN = 5;

/** The columns of the table of companies, by what the data must have for them. */
export const COMPANY_COLUMNS = {
  years: 'firstYear lastYear category stability similarity matchedSimilarity midrange profileYears'.split(' '),
  citations: ZONES.map(({ column }) => column),
};

/** A company's row in the table of companies. */
export function describeCompany(
  evidence: Evidence,
  { company, patents, spellings }: Portfolio,
  profile: ProfileYear[],
): Record<string, unknown> {
  const { collection, settings } = evidence;
  const years = patents.map((patent) => collection.years[patent]).filter((year) => year !== NO_YEAR);
  const column = (name: keyof ProfileYear): number[] => profile.map((row) => row[name]);
  const topPhrases = collection.best(collection.count(patents, listable(evidence, 2, Infinity)), PHRASES_SHOWN);
  const row: Record<string, unknown> = {
    company,
    patents: patents.length,
    firstYear: years.reduce((first, year) => Math.min(first, year), years[0]),
    lastYear: years.reduce((last, year) => Math.max(last, year), years[0]),
    similarity: mean(column('jaccard')),
    matchedSimilarity: mean(column('matchedJaccard')),
    profileYears: profile.length,
    topPhrases: topPhrases.map(([phrase]) => collection.lemmas.text(phrase)),
    spellings: spellings.length,
    ...categorize(column('year'), column('similarity'), settings),
  };
  countZones(collection, patents).forEach(({ share }, at) => (row[ZONES[at].column] = share));
  return row;
}
