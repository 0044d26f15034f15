/** What an invention is about, and what became of each of those subjects. */
import { compareText } from '../collections/compare-text.js';
import type { RecordEvidence } from './evidence.js';
import type { PhraseHistory, Place } from './phrase-history.js';
import { keyOf } from './phrase-uses.js';
import type { SubjectIndex } from './subject-index.js';

export interface Subject extends Place {
  number: number;
  /** The log of how much it says of the invention: it is a leading catchphrase there, and a catchphrase elsewhere. */
  weight: number;
}

/** A single word is a subject only in one of this many best catchphrases. */
const LEADING = 3;
const FEWEST_USERS = 6;
/** "Among the first" is within this many, and within this share of the users. */
const LAST_PLACE = 10;
const LAST_SHARE = 0.17;
/** A subject has grown if it became this many times as common. */
const GROWN = 2;
/** Followers share a subject if a quarter of them use it, and it is this many times as common among them as in the field. */
const LEAST_LIFT = 3;

/** The subjects of an invention's records, oldest first, each placed by the first record that uses it. */
export function subjectsOf(
  records: number[],
  index: SubjectIndex,
  history: PhraseHistory,
  evidenceOf: (row: number) => RecordEvidence,
): Subject[] {
  const subjects = new Map<number, Subject>();
  for (const row of records) {
    for (const [number, rank] of index.subjectsOf(row)) {
      if (index.isOneWord(number) && rank >= LEADING) continue;
      const first = subjects.has(number) ? undefined : records.find((record) => index.usedBy(record).includes(number));
      if (first === undefined) continue;
      const place = history.placeOf(number, evidenceOf(first).time);
      const weight = Math.log(Math.min(index.choosersOf(number) / place.users, 1)) / 2 - Math.log(1 + rank / 2);
      subjects.set(number, { number, ...place, weight });
    }
  }
  return [...subjects.values()];
}

/** The best few subjects by some merit, no two of which hold one another. */
export function bestOf<Own extends Subject>(
  subjects: Own[],
  merit: (subject: Own) => number,
  count: number,
  index: SubjectIndex,
): (Own & { phrase: string })[] {
  const chosen: (Own & { phrase: string })[] = [];
  const overlap = (a: string, b: string): boolean => keyOf(a).includes(keyOf(b)) || keyOf(b).includes(keyOf(a));
  const spelled = subjects.map((subject) => ({ ...subject, phrase: index.spell(subject.number) }));
  for (const subject of spelled.sort(
    (a, b) => merit(b) + b.weight - merit(a) - a.weight || compareText(a.phrase, b.phrase),
  )) {
    if (chosen.length < count && !chosen.some(({ phrase }) => overlap(phrase, subject.phrase))) chosen.push(subject);
  }
  return chosen;
}

/** The invention was among the first to use it, and it then spread. */
export const isFirst = ({ place, users, growth }: Place): boolean =>
  users >= FEWEST_USERS && place <= Math.min(LAST_PLACE, LAST_SHARE * users) && growth >= 1;

/** It was not among the first, but came before most of a subject that grew. */
export const isEarly = ({ place, users, growth }: Place): boolean =>
  users >= FEWEST_USERS && place <= Math.min(2 * LAST_PLACE, users / 4) && growth >= GROWN;

/** The subjects that many of an invention's followers share with it, with how many do. */
export function sharedWith(
  followers: number[],
  subjects: Subject[],
  index: SubjectIndex,
  { inventionCount }: PhraseHistory,
): (Subject & { sharers: number })[] {
  return subjects
    .map((subject) => ({
      ...subject,
      sharers: followers.filter((row) => index.usedBy(row).includes(subject.number)).length,
    }))
    .filter(
      ({ sharers, users }) =>
        sharers > 1 && sharers / followers.length >= Math.max(1 / 4, (LEAST_LIFT * users) / inventionCount),
    );
}
