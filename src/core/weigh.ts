/** Turns the evidence on an invention's records into one score. */
import { mean } from '../compute/sums.js';
import type { RecordEvidence } from './evidence.js';
import type { Evidence } from './options.js';

/** Of each sign, beside a weight of 1 for the text. */
export const SIGN_WEIGHTS: RecordEvidence['signs'] = {
  classes: 0.55,
  earlyClasses: 0.2,
  references: 0.3,
  family: 0.15,
};
/** The signs' sum is multiplied by this to give the log of the citations that it leads one to expect. */
const PROMISE_SCALE = 0.25;
/** Text and signs weigh as much as this many citations, which keeps a few lucky ones from lifting a young patent. */
const PRIOR_CITATIONS = 3;
/** Citations are themselves only a sign of what matters, so they never replace the rest in full. */
const CITATION_WEIGHT = 0.8;
/** This share of a lead in citations counts even for an invention that has none of the field's words. */
const LEAST_BELONGING = 0.3;
/** Vendors often repeat a family's count for each member, so a later record must clearly outdo an earlier one. */
const NEARLY_AS_CITED = 2 / 3;

export type Certainty = 'high' | 'medium' | 'low' | 'very low';

export interface Verdict {
  /** The log of how many times a typical invention's weight it has; NaN if nothing is known of it. */
  score: number;
  /** The position among its records of the one whose citations count, or −1. */
  cited: number;
  belonging: number | null;
  basis: ('text' | Evidence)[];
  certainty: Certainty | null;
}

/** The log of a record's citations over what was expected, as a Poisson count with a gamma prior. */
function surprise({ value, expected }: NonNullable<RecordEvidence['citations']>, promise: number): number {
  return Math.log((PRIOR_CITATIONS + value) / (PRIOR_CITATIONS + expected * Math.exp(promise)));
}

/** By how many citations there were to go on, earned or missed; failing that, by how much text and future. */
function certaintyOf(citations: RecordEvidence['citations'], text: RecordEvidence['text']): Certainty {
  const seen = citations ? (citations.value + citations.expected) / 2 : 0;
  if (seen >= 5 * PRIOR_CITATIONS) return 'high';
  if (seen >= 1.5 * PRIOR_CITATIONS) return 'medium';
  return text && text.certainty > 0.75 ? 'low' : 'very low';
}

/**
 * Scores an invention from its records, oldest first. Copies never add up: signs are averaged, and the citations are
 * those of the oldest record that has nearly the most.
 */
export function weigh(records: RecordEvidence[]): Verdict {
  const text = records.find((record) => record.text)?.text;
  const signs = Object.entries(SIGN_WEIGHTS).flatMap(([name, weight]) => {
    const value = mean(records.map((record) => record.signs[name as keyof typeof SIGN_WEIGHTS]));
    return value === null
      ? []
      : { name: (name === 'earlyClasses' ? 'classes' : name) as Evidence, part: weight * value };
  });
  const promise = PROMISE_SCALE * signs.reduce((total, { part }) => total + part, text?.score ?? 0);
  const most = records.reduce((count, { citations }) => Math.max(count, citations?.value ?? 0), 0);
  const cited = records.findIndex(({ citations }) => citations && citations.value >= NEARLY_AS_CITED * most);
  const citations = records[cited]?.citations;
  const belonging = mean(records.map((record) => record.belonging));
  const basis: Verdict['basis'] = [...new Set(signs.map(({ name }) => name))];
  if (cited >= 0) basis.unshift('citations');
  if (text) basis.unshift('text');
  if (basis.length === 0) return { score: NaN, cited, belonging, basis, certainty: null };
  const lead = citations ? surprise(citations, promise) : 0;
  const share = lead > 0 ? LEAST_BELONGING + (1 - LEAST_BELONGING) * Math.sqrt(belonging ?? 1) : 1;
  return {
    score: promise + CITATION_WEIGHT * share * lead,
    cited,
    belonging,
    basis,
    certainty: certaintyOf(citations, text),
  };
}
