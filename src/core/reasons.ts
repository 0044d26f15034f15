/** Why an invention stands where it does, in facts that can be checked against the file. Only strengths are given. */
import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { digits } from '../wording/counts.js';
import type { RecordEvidence } from './evidence.js';
import type { Owners } from './owners.js';
import { medianOf, percentileOf, type Standing } from './peers.js';
import type { PhraseHistory } from './phrase-history.js';
import type { SubjectIndex } from './subject-index.js';
import { bestOf, isEarly, isFirst, sharedWith, type Subject } from './subjects.js';

/** A strength is in the top quarter of the peers, and is at least this many of whatever is counted. */
const STRONG = 0.75;
const FEWEST = 3;
const MOST_PHRASES = 2;
const MOST_COMPANIES = 2;
/** Family size and classes are given only while there are fewer reasons than this. */
const MOST_REASONS = 3;

const isStrong = (standing: Standing | undefined): standing is Standing =>
  standing !== undefined &&
  standing.value >= FEWEST &&
  percentileOf(standing) >= STRONG &&
  standing.value > medianOf(standing);

function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return digits(place) + ((!isTeen && ['', 'st', 'nd', 'rd'][place % 10]) || 'th');
}

function sayCitations({ value, above, tied, group }: Standing): string {
  const place = `${tied > 1 ? 'joint ' : 'the '}${above === 0 ? 'most' : `${ordinal(above + 1)} most`}`;
  return `cited ${digits(value)} times, ${place} among ${digits(group.values.length)} ${group.name}`;
}

function sayPlaces(subjects: Subject[], index: SubjectIndex): string[] {
  const earliness = ({ users, place }: Subject): number => Math.log(users / place);
  const firsts = bestOf(subjects.filter(isFirst), earliness, MOST_PHRASES, index);
  return (firsts.length > 0 ? firsts : bestOf(subjects.filter(isEarly), earliness, 1, index)).map(
    ({ phrase, place, users }) =>
      `${place === 1 ? 'the first' : `one of the first ${digits(place)}`} of ${digits(users)} to say '${phrase}'`,
  );
}

function sayCompanies(followers: number[], own: string[], owners: Owners): string[] {
  const inHouse = followers.filter((row) => owners.of(row).some((company) => own.includes(company))).length;
  const others = [
    ...groupBy(
      followers.flatMap((row) => [...new Set(owners.of(row))]),
      String,
    ),
  ]
    .filter(([company, { length }]) => length >= Math.max(2, followers.length / 10) && !own.includes(company))
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b))
    .map(([company, { length }]) => `${length} are from ${company}`);
  return [...(3 * inHouse >= followers.length ? [`${inHouse} are its own company's`] : []), ...others].slice(
    0,
    MOST_COMPANIES,
  );
}

/** What is known of one invention. */
export interface Case {
  /** The record that its row shows, and the companies of all its records. */
  shown: RecordEvidence;
  companies: string[];
  text: RecordEvidence['text'];
  subjects: Subject[];
  history: PhraseHistory;
}

function sayFollowers({ text, companies, subjects, history }: Case, index: SubjectIndex, owners: Owners): string[] {
  if (!text || !isStrong(text.followers)) return [];
  const followers = text.followerRows;
  const shared = bestOf(sharedWith(followers, subjects, index, history), ({ sharers }) => Math.log(sharers), 1, index);
  const details = [
    ...shared.map(({ sharers, phrase }) => `${sharers} say '${phrase}'`),
    ...sayCompanies(followers, companies, owners),
  ];
  return [
    `followed closely in wording by ${digits(followers.length)} inventions${details.length > 0 ? ` (${details.join(', ')})` : ''}`,
  ];
}

export function reasonsFor(invention: Case, index: SubjectIndex, owners: Owners): string[] {
  const { citations, classes, family } = invention.shown;
  const against = (standing: Standing): string => `where ${digits(medianOf(standing))} is usual`;
  const main = [
    ...(isStrong(citations) ? [sayCitations(citations)] : []),
    ...sayPlaces(invention.subjects, index),
    ...sayFollowers(invention, index, owners),
  ];
  const lesser = [
    ...(isStrong(family) ? [`a family of ${digits(family.value)}, ${against(family)}`] : []),
    ...(isStrong(classes) ? [`in ${digits(classes.value)} patent classes, ${against(classes)}`] : []),
  ];
  return [...main, ...lesser].slice(0, Math.max(main.length, MOST_REASONS));
}
