import { parsePatentNumber } from './patent-number.js';
import type { Patent } from './patent.js';

type Numbered = Pick<Patent, 'id' | 'kind'>;

/** Digits, or an office and perhaps a series before them. A user's own id, such as "battery-7", names no office. */
const PUBLICATION_NUMBER = /^([A-Za-z]{2}[\s-]*[A-Z]{0,2})?\d/;

/**
 * The office and the sort of document, such as "US grant" or "WO A". They are cited at very different rates, so
 * patents are compared only within one. The kind code may be a column of its own or the end of the id.
 */
export function documentSortOf({ id, kind }: Numbered): string {
  const number = PUBLICATION_NUMBER.test(id) ? parsePatentNumber(id) : null;
  const code = (kind ?? number?.kind ?? '').trim().toUpperCase();
  const office = number?.id.slice(0, 2) ?? /^[A-Z]{2}(?=\d)/.exec(id)?.[0] ?? 'US';
  if (office !== 'US') return `${office} ${code.charAt(0)}`;
  // Until 2000 a US grant had kind A. Applications have A1, A2 or A9, and numbers that begin with their year.
  // Ten bare digits are more often a vendor's accession number.
  const isNumberedByYear = /^US20\d{9}$/.test(number?.id ?? '') && !/^\d{10}$/.test(id);
  if (/^A\d/.test(code) || (code === '' && isNumberedByYear)) return 'US application';
  return /^([ABE]\d?)?$/.test(code) ? 'US grant' : `US ${code}`;
}

const NOUNS: Record<string, string> = { application: 'applications', grant: 'grants', U: 'utility models' };
/** Elsewhere, as in Canada and Britain, kind A has been a grant too, and kind B an application that was accepted. */
const A_THEN_B = /^(?:CN|EP|KR|WO)$/;

/** What to call some patents of one sort, such as "US grants", saying no more than all their numbers and kinds do. */
export function describeSort(patents: Numbered[]): string {
  const [office, kind] = documentSortOf(patents[0]).split(' ');
  if (!patents.every(({ id }) => id.slice(0, 2).toUpperCase() === office && PUBLICATION_NUMBER.test(id))) {
    return 'comparable patents';
  }
  if (kind === 'grant') {
    const isStated = patents.every(({ id, kind }) => kind || /^US[\d ,]+[ABE]?\d?$|^US ?RE/i.test(id));
    return isStated ? 'US grants' : 'US patents';
  }
  if (A_THEN_B.test(office) && /[AB]/.test(kind)) return `${office} ${kind === 'A' ? 'applications' : 'grants'}`;
  return `${office} ${NOUNS[kind] ?? (kind ? `kind-${kind} patents` : 'patents')}`;
}
