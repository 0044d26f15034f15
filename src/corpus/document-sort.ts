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
  const office = number?.id.slice(0, 2) ?? 'US';
  if (office !== 'US') return `${office} ${code.charAt(0)}`;
  // Until 2000 a US grant had kind A. Applications have A1, A2 or A9, and numbers that begin with their year.
  if (/^A\d/.test(code) || (code === '' && /^US20\d{9}$/.test(number?.id ?? ''))) return 'US application';
  return /^([ABE]\d?)?$/.test(code) ? 'US grant' : `US ${code}`;
}

const NOUNS: Record<string, string> = {
  A: 'applications',
  application: 'applications',
  B: 'grants',
  C: 'grants',
  grant: 'grants',
  U: 'utility models',
};

/** What to call some patents of one sort, such as "US grants". Those that name no kind are just "US patents". */
export function describeSort(patents: Numbered[]): string {
  const [office, kind] = documentSortOf(patents[0]).split(' ');
  if (!/^[A-Z]{2}/i.test(patents[0].id)) return 'patents';
  const isStated = kind !== 'grant' || patents.some(({ id, kind }) => kind || /^US[\d ,]+[AB]?\d?$/i.test(id));
  return `${office} ${(isStated && NOUNS[kind]) || 'patents'}`;
}
