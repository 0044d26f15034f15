import { counted } from '../../wording/counts.js';

/** A row of `rankPatents`. The optional columns are the default scorer's. */
export interface RankedRow {
  id: string;
  kind: string | null;
  year: number | null;
  domain: string | null;
  score: number | null;
  percentile: number | null;
  novelty: number | null;
  influence: number | null;
  reason: string | null;
  closestEarlier?: string[] | null;
  closestLater?: string[] | null;
  shortHistory?: boolean | null;
  shortFuture?: boolean | null;
}

const FEWEST_PEERS = 10;

/** What makes a text score less sure, in plain sentences. `peers` are the report's patents of its year and domain. */
export function cautionsOn(row: RankedRow, peers: number, hasReference: boolean): string[] {
  if (row.score === null) return [`It has no text score: ${row.reason}.`];
  const ofItsYear = `${counted(peers, 'patent')} of its year`;
  return [
    row.reason && `The scorer notes: ${row.reason}.`,
    row.shortHistory && 'Few earlier years are in the data, so its novelty is uncertain.',
    row.shortFuture && 'Few later years are in the data, so its influence is uncertain.',
    hasReference
      ? `Its standing is among the reference set, but its parts are among this report’s ${ofItsYear}.`
      : peers < FEWEST_PEERS && `Its standing rests on only ${ofItsYear}.`,
  ].filter(Boolean) as string[];
}
