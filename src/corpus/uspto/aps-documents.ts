import { defineTask } from '../../run/task.js';
import type { PatentRecord } from '../format.js';
import { decodeSymbols } from '../../text/cleaning/spelled-symbols.js';
import { BadRecord, CUT_OFF, parseRun, type Parsed, type RecordRun } from './runs.js';
import { collapse, toRecord, type RawPatent } from './values.js';

/** A key in the first four columns and its value, with any lines that continue it. */
interface Entry {
  section: string;
  key: string;
  value: string;
}

const SECTION = /^[A-Z]{4}$/;
const DESCRIPTION = ['GOVT', 'PARN', 'BSUM', 'DRWD', 'DETD'];

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  let section = '';
  for (const lines of text.split(/\n(?=\S)/)) {
    const key = lines.slice(0, 4).trimEnd();
    if (SECTION.test(key)) section = key;
    entries.push({ section, key, value: lines.slice(5) });
  }
  return entries;
}

const clean = (text: string): string => collapse(decodeSymbols(text));

/** A line for each claim. The preamble, such as "What is claimed is:", and the separate numbers are left out. */
function claimsOf(entries: Entry[]): string {
  const claims = [''];
  for (const { section, key, value } of entries) {
    if (section !== 'CLMS' && section !== 'DCLM') continue;
    if (key === 'NUM') claims.push('');
    else if (key !== 'STM') claims[claims.length - 1] += ` ${value}`;
  }
  return claims.map(clean).filter(Boolean).join('\n');
}

function fieldsOf(entries: Entry[], needsReferences: boolean): RawPatent {
  const values = (section: string, key: string): string[] =>
    entries.filter((entry) => entry.section === section && entry.key === key).map(({ value }) => value.trimEnd());
  const front = (key: string): string => values('PATN', key)[0]?.trimStart() ?? '';
  const prose = (sections: string[]): string =>
    entries.flatMap(({ section, value }) => (sections.includes(section) && clean(value)) || []).join('\n');
  return {
    // The patent's number and the application's each end in a check digit.
    number: front('WKU').slice(0, 8),
    application: front('SRC').padStart(2, '0') + front('APN').slice(0, 6),
    date: front('ISD'),
    filingDate: front('APD'),
    earlierDates: [...values('PRIR', 'APD'), ...values('RLAP', 'APD'), ...values('PCTA', 'PD3')],
    title: clean(front('TTL')),
    abstract: prose(['ABST']),
    claims: claimsOf(entries),
    description: prose(DESCRIPTION),
    assignees: values('ASSG', 'NAM').map(clean),
    uspc: [...values('CLAS', 'OCL'), ...values('CLAS', 'XCL')],
    ipc: values('CLAS', 'ICL'),
    references: needsReferences ? values('UREF', 'PNO').map((number) => ({ number })) : [],
  };
}

/**
 * APS has no end mark, but its claims come last and `NCL` counts them. Claims are numbered too loosely to test every
 * document closely, so only the one at the end of a file is.
 */
function isCutOff(entries: Entry[], { claims, date }: RawPatent, endsFile: boolean): boolean {
  if (!date || entries.filter(({ key }) => key === 'WKU').length > 1) return true;
  const promised = Number(entries.find(({ key }) => key === 'NCL')?.value ?? 0);
  if (!promised) return false;
  if (!claims) return true;
  const lacksLast = promised > claims.split('\n').length && !claims.includes(`${promised}.`);
  return endsFile && (lacksLast || /[\w,;:-]$/.test((entries.at(-1) as Entry).value.trimEnd() || ':'));
}

function parseApsRun(run: RecordRun): Parsed<PatentRecord> {
  return parseRun(run, (record, position, isLast) => {
    // Weeks that were joined keep their headings.
    const entries = entriesOf(record.toString()).filter(({ key }) => key !== 'HHHH');
    const fields = fieldsOf(entries, run.needsReferences);
    if (isCutOff(entries, fields, isLast && run.endsFile)) throw new BadRecord(CUT_OFF);
    return [toRecord(fields, position)];
  });
}

export const apsTask = defineTask(import.meta.url, 'apsTask', parseApsRun, { transient: true });
