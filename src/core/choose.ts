import { settleDomains, type PlannedDomain } from '../ranking/domains.js';
import type { Field } from '../ranking/reference.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import type { Invention } from './core-table.js';
import type { CoreOptions } from './options.js';
import type { Owners } from './owners.js';

/** Refuses a choice of rows that the file has no column for, and tells of evidence that it could still give. */
export function checkChoice({ corpus, portfolioSize }: Field, options: CoreOptions & Run): void {
  const patents = corpus.patents.slice(0, portfolioSize);
  const readsCitations = !options.without?.includes('citations');
  const hasCitations = corpus.patents.some(({ citations }) => citations);
  if (options.inForce) {
    const unknown = patents.filter(({ status }) => status === null).length;
    if (unknown === patents.length) {
      throw new InputError(
        `${corpus.name} does not say which patents are in force. Export it with their legal status.`,
      );
    }
    if (unknown > 0) options.notify('status-unknown', { count: unknown });
  }
  if (options.overlooked && !(hasCitations && readsCitations)) {
    throw new InputError(
      `Overlooked inventions are found by their citations, ${hasCitations ? 'which are left unread' : `and ${corpus.name} has none`}.`,
    );
  }
  if (hasCitations || !readsCitations) return;
  options.notify(
    patents.some(({ referenceCount }) => referenceCount) ? 'citations-uncounted' : 'core-without-citations',
    {},
  );
}

/** Whether a domain whose texts cannot be scored, such as one of a single year, has the citations to be listed by. */
export function restsOnCitations({ rows }: PlannedDomain, { corpus }: Field, options: CoreOptions): boolean {
  const { minPatents } = settleDomains(options, false);
  const counts = rows.flatMap((row) => corpus.patents[row].citations ?? []);
  return !options.without?.includes('citations') && counts.length >= minPatents && counts.some(Boolean);
}

/** The inventions to list, in their order. */
export function choose(
  all: Invention[],
  { corpus, portfolioSize }: Field,
  owners: Owners,
  options: CoreOptions,
): Invention[] {
  const companies = options.company === undefined ? null : owners.named(options.company);
  const isWanted = (row: number): boolean =>
    row < portfolioSize &&
    (!options.inForce || corpus.patents[row].status === 'in force') &&
    (!companies || owners.of(row).some((company) => companies.has(company)));
  const listed = all.filter(({ records, overlooked }) => (overlooked || !options.overlooked) && records.some(isWanted));
  if (options.overlooked) listed.sort((a, b) => b.textPercentile - a.textPercentile);
  return listed.slice(0, options.top);
}
