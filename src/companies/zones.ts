import { NO_CITATIONS, type Collection } from './collection.js';

/** The citation zones of Jalal et al. (Table 8). `column` names a zone's share in the table of companies. */
export const ZONES = [
  { zone: 'Very low', citations: '0', least: 0, column: 'veryLowCited' },
  { zone: 'Low', citations: '1–4', least: 1, column: 'lowCited' },
  { zone: 'Medium', citations: '5–24', least: 5, column: 'mediumCited' },
  { zone: 'High', citations: '25 or more', least: 25, column: 'highCited' },
] as const;

/** The patents in each zone, and their share of those whose citations are known. */
export function countZones(
  collection: Collection,
  patents: Iterable<number>,
): { patents: number; share: number | null }[] {
  const counts = ZONES.map(() => 0);
  let known = 0;
  for (const patent of patents) {
    const citations = collection.citations[patent];
    if (citations === NO_CITATIONS) continue;
    counts[ZONES.findLastIndex(({ least }) => citations >= least)]++;
    known++;
  }
  return counts.map((count) => ({ patents: count, share: known === 0 ? null : count / known }));
}
