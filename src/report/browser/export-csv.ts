import { cellText, guardedText, quoted } from '../../store/cell-text.js';
import { element } from './dom.js';
import { areaOf, mapDetails, ownersOf, type Entry, type Report } from './unpack.js';

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';

const csvCell = (value: unknown): string =>
  value === null || typeof value === 'number' ? cellText(value) : quoted(guardedText(value));

/** Saves the patents, in their order, with text that looks like a formula kept from running. */
export async function exportCsv(patents: Entry[], report: Report): Promise<void> {
  const details = await mapDetails(report, (_, own) => own);
  const columns: Record<string, (patent: Entry) => unknown> = {
    id: ({ id }) => id,
    kind: ({ kind }) => kind,
    title: ({ title }) => title,
    year: ({ year }) => year,
    company: (patent) => ownersOf(patent, report),
    domain: ({ domain }) => domain,
    topic: ({ topic }) => (topic === null ? null : report.topics[topic]),
    percentile: ({ standing }) => standing,
    noveltyPercentile: ({ novelty }) => novelty,
    influencePercentile: ({ influence }) => influence,
    citations: ({ citations }) => citations,
    catchphrases: ({ position }) => details[position].phrases,
    rank: ({ invention }) => invention.rank,
    why: ({ invention }) => details[invention.records[0].position].reasons.join(' '),
    basis: ({ invention }) => invention.basis,
    certainty: ({ invention }) => invention.certainty,
    status: ({ status }) => status,
    area: (patent) => areaOf(patent, report),
    subarea: ({ subarea }) => (subarea === null ? null : report.subareas[subarea].label),
  };
  const valuesOf = Object.values(columns);
  const lines = patents.map((patent) => valuesOf.map((valueOf) => csvCell(valueOf(patent))).join(','));
  const text = `${BYTE_ORDER_MARK}${[Object.keys(columns).join(','), ...lines].join('\r\n')}\r\n`;
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  element('a', { href, download: 'patents.csv' }).click();
}
