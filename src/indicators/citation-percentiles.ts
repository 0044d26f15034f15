import { Peers, percentileOf, standingsOf } from '../core/peers.js';
import type { Panel } from './panel.js';

/** Fills in where each patent's citations stand among those of its domain, year, office and kind, as the core list does. */
export function addCitationPercentiles(panel: Panel, hasReferences: boolean): void {
  const { patents, call } = panel;
  // Nothing but zeros is a column that the vendor did not fill.
  const cited = [...panel.rowsByDomain.values()].filter((rows) => rows.some((row) => patents[row].citations));
  if (cited.length === 0) {
    if (hasReferences && !call.only) return call.notify('percentile-uncounted', {});
    return panel.lacks(['citationPercentile'], 'there are no citation counts');
  }
  const column = panel.column('citationPercentile');
  for (const all of cited) {
    const rows = all.filter((row) => patents[row].year !== null);
    rows.sort((a, b) => (patents[a].year as number) - (patents[b].year as number));
    const counts = new Float64Array(rows.map((row) => patents[row].citations ?? NaN));
    const groups = new Peers(rows.map((row) => patents[row])).groupsOf(counts);
    standingsOf(groups, counts).forEach((standing, at) => standing && (column[rows[at]] = percentileOf(standing)));
  }
  if (column.every(Number.isNaN)) panel.lacks(['citationPercentile'], 'no patent has both citations and a year');
}
