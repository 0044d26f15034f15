/** Names groups of patents, such as areas or topics, by the noun phrases that best pick out each. */
import { stemmer } from 'stemmer';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { GENERAL_NOUNS } from '../text/drafting.js';
import { phrasesOf, wordsOf, type Candidates } from './candidates.js';
import { worthOf } from './phrase-worth.js';

/** How many of a group's best-matching phrases are looked at, and how many it gets. */
const [CONTENDERS, PHRASES] = [80, 5];
/** A phrase gives way to a longer one that has this share of its users in the group, and of its score. */
const ABSORBED = 0.75;

/** A group is mixed if a smaller share of it has its label. */
const COVERED = 0.4;

/** A phrase as the name of a group. */
export interface Name {
  phrase: number;
  text: string;
  /** Its words' stems, less general nouns. Phrases with the same ones are one name. */
  stems: string[];
  /** The group's texts that have it. */
  hits: number;
  score: number;
}

const keyOf = ({ stems }: Name): string => stems.toSorted().join('');
const isWithin = (part: Name, whole: Name): boolean => part.stems.every((stem) => whole.stems.includes(stem));

/** Cohen's kappa, which is F1 beyond chance, so that the words of the whole field name none of its parts. */
function agreement(hits: number, users: number, members: number, total: number): number {
  const chance = members < total ? (2 * users * members) / total : 0;
  return Math.max((2 * hits - chance) / (users + members - chance), 1e-6);
}

/** Lower for a phrase that is mostly part of a longer one, and for a detail, which texts mention but do not open with. */
function standingOf({ wholeness, prominence }: Candidates, phrase: number): number {
  return Math.min(1, 0.5 + wholeness[phrase]) * Math.min(1, 0.55 + 0.75 * prominence[phrase]);
}

/** A group's phrases, best first. As a search, a good one finds most of the group and little else. */
function contendersOf(candidates: Candidates, words: string[], group: number[], hits: Uint32Array): Name[] {
  const seen: number[] = [];
  for (const text of group) {
    const own = phrasesOf(candidates, text);
    for (let at = 0; at < own.length; at++) if (hits[own[at]]++ === 0) seen.push(own[at]);
  }
  const common = seen.filter((phrase) => hits[phrase] >= Math.max(2, group.length / 30));
  const found = (common.length >= PHRASES ? common : seen)
    .map((phrase) => ({
      phrase,
      match: agreement(hits[phrase], candidates.users[phrase], group.length, candidates.starts.length - 1),
    }))
    .sort((a, b) => b.match - a.match)
    .slice(0, CONTENDERS)
    .map(({ phrase, match }): Name => {
      const own = wordsOf(candidates, phrase).map((word) => words[word]);
      const stems = own.filter((word) => !GENERAL_NOUNS.has(word)).flatMap((word) => word.split('-').map(stemmer));
      return {
        phrase,
        text: own.join(' '),
        stems,
        hits: hits[phrase],
        score: match * worthOf(own) * standingOf(candidates, phrase),
      };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  for (const phrase of seen) hits[phrase] = 0;
  const absorbs = (long: Name, short: Name): boolean =>
    long.hits >= ABSORBED * short.hits &&
    long.score >= ABSORBED * short.score &&
    long.stems.length > short.stems.length &&
    isWithin(short, long);
  return found.map((short) => ({ ...(found.find((long) => absorbs(long, short)) ?? short), score: short.score }));
}

/** Whether so few of a group have its label that the label alone would mislead. */
export const isMixed = (label: Name, size: number): boolean => label.hits < COVERED * size;

/** For a mixed group, the phrase that best names those of its texts that lack the label. */
function complementOf(candidates: Candidates, label: Name, contenders: Name[], group: number[]): Name[] {
  if (!isMixed(label, group.length)) return [];
  const hits = new Map(contenders.map(({ phrase }) => [phrase, 0]));
  for (const own of group.map((text) => phrasesOf(candidates, text))) {
    if (own.includes(label.phrase)) continue;
    for (const phrase of own) if (hits.has(phrase)) hits.set(phrase, (hits.get(phrase) as number) + 1);
  }
  const gainOf = (name: Name): number => (name.score * (hits.get(name.phrase) as number)) / name.hits;
  return contenders
    .filter((name) => gainOf(name) > 0 && !isWithin(name, label) && !isWithin(label, name))
    .sort((a, b) => gainOf(b) - gainOf(a))
    .slice(0, 1);
}

/**
 * Each group's texts, its best phrases and its label. No two share a label, or have one that is `taken`, so one may be
 * left without. `groups` has each text's, from 0, or −1.
 */
export function labelGroups(
  candidates: Candidates,
  groups: Int32Array,
  count: number,
  taken: Name[] = [],
): { texts: number[]; contenders: Name[]; label?: Name }[] {
  const words = candidates.words.split('\n');
  const hits = new Uint32Array(candidates.users.length);
  const byGroup = groupBy(indices(groups.length), (text) => groups[text]);
  const labelled: ReturnType<typeof labelGroups> = indices(count).map((group) => {
    const texts = byGroup.get(group) ?? [];
    return { texts, contenders: contendersOf(candidates, words, texts, hits) };
  });
  const keys = new Set(taken.map(keyOf));
  const claims = labelled.flatMap((group) => group.contenders.map((name) => ({ name, group })));
  for (const { name, group } of claims.sort((a, b) => b.name.score - a.name.score)) {
    if (group.label || keys.has(keyOf(name))) continue;
    group.label = name;
    keys.add(keyOf(name));
  }
  return labelled;
}

/** For each group, its label and then other phrases that mark it. */
export function nameGroups(candidates: Candidates, groups: Int32Array, count: number, taken?: Name[]): Name[][] {
  return labelGroups(candidates, groups, count, taken).map(({ texts, contenders, label }) => {
    if (!label) return [];
    const names = [label, ...complementOf(candidates, label, contenders, texts)];
    for (const next of contenders) {
      if (names.length < PHRASES && !names.some((earlier) => isWithin(next, earlier))) names.push(next);
    }
    return names;
  });
}
