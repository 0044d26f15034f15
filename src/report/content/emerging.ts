import type { Analysis } from '../../analysis/analyze.js';

/** A row of the company study's `emerging`, as far as it is shown. */
export interface EmergingPhrase {
  domain: string | null;
  phrase: string;
  patents: string[];
}

export const emergingPhrases = ({ companies }: Analysis): EmergingPhrase[] =>
  (companies?.emerging.objects() ?? []) as EmergingPhrase[];
