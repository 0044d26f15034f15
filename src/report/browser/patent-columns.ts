import { outOfHundred, standingOf } from '../wording.js';
import { aside, bar, element } from './dom.js';
import type { Column } from './paged-table.js';
import { patentLink } from './routes.js';
import { numberOf, ownersOf, type Entry, type Report } from './unpack.js';

function percentileColumn(heading: string, name: 'novelty' | 'influence', hint: string): Column<Entry> {
  return {
    heading,
    hint,
    style: 'number',
    value: (patent) => patent[name],
    cell: ({ [name]: share }) => share !== null && outOfHundred(share),
  };
}

/** The columns that have a value for some patent. The list starts in the order of the first. */
export function patentColumns(report: Report): Column<Entry>[] {
  const columns: Column<Entry>[] = [
    {
      heading: 'Standing',
      hint: 'Its place among the patents of its year and domain',
      value: ({ standing, position }) => (standing === null ? null : -position),
      cell: ({ standing, doubt }) =>
        standing === null
          ? aside('No score')
          : element('span', { class: 'standing' }, standingOf(standing), bar(standing), doubt && aside(doubt)),
    },
    {
      heading: 'Patent',
      style: 'main',
      ascending: true,
      value: ({ title, id }) => title ?? id,
      cell: (patent) => [
        patentLink(patent, 'patents'),
        aside([...(patent.title ? [numberOf(patent)] : []), ...patent.phrases].join(' · ')),
      ],
    },
    { heading: 'Company', ascending: true, value: (patent) => ownersOf(patent, report).join('; ') || null },
    { heading: 'Year', style: 'number', value: ({ year }) => year },
    percentileColumn('Novelty', 'novelty', 'How it differs from earlier patents, from 0 to 100 within its year'),
    percentileColumn('Influence', 'influence', 'How later patents took it up, from 0 to 100 within its year'),
    { heading: 'Citations', style: 'number', hint: 'Not used for the score', value: ({ citations }) => citations },
  ];
  return columns.filter(({ value }) => report.patents.some((patent) => value(patent) !== null));
}
