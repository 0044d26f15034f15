import { Peers, percentileOf, standingsOf } from '../core/peers.js';
import type { Panel } from './panel.js';

/** Fills in where each patent's citations stand among those of its domain, year, office and kind, as the core list does. */
export function addCitationPercentiles(panel: Panel, hasReferences: boolean): void {
  const { given, call } = panel;
  const [ids, kinds, years, citations] = [
    given.column('id'),
    given.column('kind'),
    given.column('year'),
    given.column('citations'),
  ];
  // Nothing but zeros is a column that the vendor did not fill.
  const cited = [...panel.rowsByDomain.values()].filter((rows) => rows.some((row) => citations[row]));
  if (cited.length === 0) {
    if (hasReferences && !call.only) return call.notify('percentile-uncounted', {});
    return panel.lacks(['citationPercentile'], 'there are no citation counts');
  }
  const column = panel.column('citationPercentile');
  for (const all of cited) {
    const rows = all.filter((row) => years[row] !== null);
    rows.sort((a, b) => given.days[a] - given.days[b]);
    const counts = new Float64Array(rows.map((row) => citations[row] ?? NaN));
    const groups = new Peers(rows.map((row) => ({ id: ids[row], kind: kinds[row], year: years[row] }))).groupsOf(
      counts,
    );
    standingsOf(groups, counts).forEach((standing, at) => standing && (column[rows[at]] = percentileOf(standing)));
  }
  if (column.every(Number.isNaN)) panel.lacks(['citationPercentile'], 'no patent has both citations and a year');
}
