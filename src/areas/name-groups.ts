/** Names groups of patents, such as areas or topics, by the noun phrases that best pick out each. */
import { stemmer } from 'stemmer';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { runTask } from '../compute/tasks.js';
import type { Run } from '../run/run.js';
import { defineTask } from '../run/task.js';
import { rolesOf } from '../similarity/word-roles.js';
import { GENERAL_NOUNS } from '../text/drafting.js';
import type { Domain } from '../words/corpus.js';
import { Candidates } from './candidates.js';
import { capitaliser } from './capitals.js';
import { nounPhraseRoles, worthOf } from './phrase-worth.js';
import type { Texts } from './subjects.js';

/** How many of a group's best-matching phrases are looked at, and how many it gets. */
const [CONTENDERS, PHRASES] = [60, 5];
/** A phrase gives way to a longer one that has this share of its users in the group. */
const ABSORBED = 0.7;

interface Contender {
  phrase: number;
  words: string[];
  /** Its words' stems, less general nouns. Phrases with the same ones are one name. */
  stems: string[];
  hits: number;
  score: number;
}

interface Naming {
  texts: Texts;
  /** One on each line. */
  words: string;
  members: Uint32Array;
  /** For each level, each member's group, from 0; −1 for none. */
  levels: Int32Array[];
}

const isWithin = (part: string[], whole: string[]): boolean => part.every((stem) => whole.includes(stem));

/** A group's phrases, best first. As a search, a good one finds most of the group and little else. */
function contendersOf(
  candidates: Candidates,
  words: string[],
  group: number[],
  total: number,
  hits: Uint32Array,
): Contender[] {
  const seen: number[] = [];
  for (const text of group) for (const phrase of candidates.of(text)) if (hits[phrase]++ === 0) seen.push(phrase);
  // Cohen's kappa, which is F1 beyond chance, so that the words of the whole field name none of its parts.
  function matchOf(phrase: number): number {
    const users = candidates.users[phrase];
    const chance = group.length < total ? (2 * users * group.length) / total : 0;
    return (2 * hits[phrase] - chance) / (users + group.length - chance + 1);
  }
  const fewest = Math.max(group.length > 3 ? 2 : 1, group.length / 50);
  const common = seen.filter((phrase) => hits[phrase] >= fewest);
  const found = (common.length > 0 ? common : seen)
    .map((phrase) => ({ phrase, match: matchOf(phrase) }))
    .sort((a, b) => b.match - a.match)
    .slice(0, CONTENDERS)
    .map(({ phrase, match }): Contender => {
      const own = candidates.wordsOf(phrase).map((word) => words[word]);
      const stems = own.filter((word) => !GENERAL_NOUNS.has(word)).flatMap((word) => word.split('-').map(stemmer));
      const score = Math.max(match, 1e-6) * worthOf(own, candidates.wholeness(phrase));
      return { phrase, words: own, stems, hits: hits[phrase], score };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  for (const phrase of seen) hits[phrase] = 0;
  const absorbs = (long: Contender, short: Contender): boolean =>
    long.words.length > short.words.length &&
    long.hits >= ABSORBED * short.hits &&
    long.score >= ABSORBED * short.score &&
    isWithin(short.words, long.words);
  return found.map((short) => ({ ...(found.findLast((long) => absorbs(long, short)) ?? short), score: short.score }));
}

/** For each level and group, its label and then other phrases. No two groups share a label; one may have none. */
function name({ texts, words: lines, members, levels }: Naming): string[][][] {
  const words = lines.split('\n');
  const candidates = new Candidates(texts, members, nounPhraseRoles(words, rolesOf(words)));
  const hits = new Uint32Array(candidates.users.length);
  const keyOf = ({ stems }: Contender): string => stems.toSorted().join('');
  const taken = new Set<string>();
  return levels.map((groups) => {
    const byGroup = groupBy(indices(members.length), (text) => groups[text]);
    const lists = indices(groups.reduce((most, group) => Math.max(most, group + 1), 0)).map((group) =>
      contendersOf(candidates, words, byGroup.get(group) ?? [], members.length, hits),
    );
    const chosen = lists.map((): Contender[] => []);
    const claims = lists.flatMap((list, group) => list.map((contender) => ({ contender, group })));
    for (const { contender, group } of claims.sort((a, b) => b.contender.score - a.contender.score)) {
      if (chosen[group].length > 0 || taken.has(keyOf(contender))) continue;
      chosen[group].push(contender);
      taken.add(keyOf(contender));
    }
    return chosen.map((own, group) => {
      for (const next of own.length > 0 ? lists[group] : []) {
        const repeats = own.some(({ stems }) => isWithin(next.stems, stems));
        if (!repeats && own.length < PHRASES) own.push(next);
      }
      return own.map((contender) => contender.words.join(' '));
    });
  });
}

export const nameGroupsTask = defineTask(import.meta.url, 'nameGroupsTask', name);

/** As `name` gives them, with capitals. `members` are positions in the domain. */
export async function nameGroups(
  { documents, patents }: Domain,
  members: Uint32Array,
  levels: Int32Array[],
  run: Run,
): Promise<string[][][]> {
  const { starts, tokens, terms } = documents;
  const names = await runTask(
    nameGroupsTask,
    { texts: { starts, tokens }, words: terms.join('\n'), members, levels },
    run,
  );
  const capitalise = capitaliser(
    Array.from(members, (member) => patents[member].title),
    names.flat(2),
  );
  return names.map((level) => level.map((phrases) => phrases.map(capitalise)));
}
