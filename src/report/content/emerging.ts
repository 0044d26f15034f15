import type { Analysis } from '../../analysis/analyze.js';
import type { EmergingPhrase } from '../../companies/emerging/find-emerging.js';

export const emergingPhrases = ({ companies }: Analysis): EmergingPhrase[] =>
  (companies?.emerging.objects() ?? []) as EmergingPhrase[];
