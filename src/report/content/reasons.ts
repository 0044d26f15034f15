import { counted } from '../../wording/counts.js';
import type { Details } from '../packed.js';
import { outOfHundred } from '../wording.js';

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
  followers?: number | null;
  earlyTerms?: string[] | null;
  closestEarlier?: string[] | null;
  closestLater?: string[] | null;
  copyOf?: string | null;
  shortHistory?: boolean | null;
  shortFuture?: boolean | null;
}

/** The parts of a score, and what each measures. */
const PARTS = {
  influence: 'how far later patents take up its language',
  novelty: 'how far it differs from earlier patents',
} as const;

/** Where a patent stands among the listed ones of its year and domain, on each part. */
export type Standing = Record<keyof typeof PARTS, number | null> & { peers: number };

const FEWEST_PEERS = 10;

function describePart(part: keyof typeof PARTS, percentile: number): string {
  const level = percentile >= 0.75 ? 'High' : percentile > 0.25 ? 'Average' : 'Low';
  return `${level} ${part} (${PARTS[part]}): ${outOfHundred(percentile)} out of 100 within its year.`;
}

/** Why a patent has its score, and what makes that score less sure, in plain sentences. */
export function explainScore(
  row: RankedRow,
  standing: Standing,
  hasReference: boolean,
): Pick<Details, 'reasons' | 'cautions'> {
  if (row.score === null) return { reasons: [`It has no score: ${row.reason}.`], cautions: [] };
  const reasons = [
    ...(Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => {
      const percentile = standing[part];
      return percentile !== null && standing.peers > 1 && describePart(part, percentile);
    }),
    !!row.followers && `It is among the closest earlier patents of ${counted(row.followers, 'later invention')}.`,
    !!row.earlyTerms?.length && `It was early to use: ${row.earlyTerms.join(', ')}.`,
    row.reason && `The scorer notes: ${row.reason}.`,
  ];
  const peers = `${counted(standing.peers, 'patent')} of its year`;
  const cautions = [
    row.shortHistory && 'Few earlier years are in the data, so its novelty is uncertain.',
    row.shortFuture && 'Few later years are in the data, so its influence is uncertain.',
    hasReference
      ? `Its standing is among the reference set, but its parts are among this report’s ${peers}.`
      : standing.peers < FEWEST_PEERS && `Its standing rests on only ${peers}.`,
    row.copyOf && `Its text repeats that of ${row.copyOf}, so the two count as one invention.`,
  ];
  const said = (sentences: unknown[]): string[] => sentences.filter(Boolean) as string[];
  return { reasons: said(reasons), cautions: said(cautions) };
}
