/** Finds the nouns and two-word noun phrases that a patent was among the first few to use, and that then spread. */
import { groupBy } from '../../collections/group-by.js';
import { TEXT_FIELDS } from '../../corpus/patent.js';
import { defineTask } from '../../run/task.js';
import { Shortlist } from '../../similarity/neighbours/shortlist.js';
import { termsOf, type Terms } from '../terms.js';
import { keepWords } from '../../similarity/content.js';
import { calendarOf, type Inventions } from '../../similarity/calendar.js';
import type { WordRoles } from '../../similarity/word-roles.js';

/** How many terms are kept to explain each patent. */
const TERMS_KEPT = 8;
/** At most this many inventions had used the term by the patent's date, its own and those of that date included. */
const FIRST_FEW = 5;
/** Or at most this share of all that use it. */
const FIRST_SHARE = 0.1;
/** A term has spread if later inventions with it are at least this many, and this many times those so far. */
const FEWEST_LATER = 5;
const LATER_PER_EARLY = 3;
/** It must also be this many times as common among the later inventions as among the earlier ones. */
const LEAST_GROWTH = 1.5;
/** A phrase says more than a word with the same credit. */
const PHRASE_BONUS = 2;

/** Marks the entries that are an invention's first use of a term, in any of its records, and counts them by term. */
function markFirstUses(
  { starts, terms, termCount }: Terms,
  oldestFirst: number[],
  originals: Int32Array,
): { isFirstUse: Uint8Array; users: Uint32Array } {
  const isFirstUse = new Uint8Array(starts[starts.length - 1]);
  const users = new Uint32Array(termCount);
  const lastUser = new Int32Array(termCount).fill(-1);
  for (const [original, records] of groupBy(oldestFirst, (patent) => originals[patent])) {
    for (const patent of records) {
      for (let at = starts[patent]; at < starts[patent + 1]; at++) {
        users[terms[at]] += isFirstUse[at] = Number(lastUser[terms[at]] !== original);
        lastUser[terms[at]] = original;
      }
    }
  }
  return { isFirstUse, users };
}

/** Where one word, or two side by side, first stand among the tokens from `from` up to `to`; −1 if they do not. */
function findUse(tokens: Uint32Array, [first, second]: number[], from: number, to: number): number {
  for (let at = from; at < to; at++) {
    if (tokens[at] >>> 1 === first && (second === undefined || tokens[at + 1] === 2 * second + 1)) return at;
  }
  return -1;
}

/** Each patent's best terms, best first, as two words each. The second of a single word is −1, as is a gap. */
function findEarlyTerms({ texts, originals, roles }: Inventions & { roles: WordRoles }): Int32Array {
  const { isStock, isName, isNoun, isModifier, bindsNext } = roles;
  const isWanted = isStock.map((stock, word) => Number(!stock && texts.documentFrequencies[word] > FEWEST_LATER));
  const lists = termsOf(keepWords(texts, roles, isWanted));
  const { starts, terms, counts } = lists;
  const calendar = calendarOf({ texts, originals });
  const oldestFirst = calendar.flatMap((day) => day.patents);
  const { isFirstUse, users } = markFirstUses(lists, oldestFirst, originals);
  const inventionCount = calendar.reduce((sum, day) => sum + day.inventions.length, 0);
  const usersSoFar = new Uint32Array(lists.termCount);
  const best = new Int32Array(2 * TERMS_KEPT * originals.length).fill(-1);
  const shortlist = new Shortlist(TERMS_KEPT);
  const kept = new Int32Array(TERMS_KEPT);

  /** What a term is worth to a patent: nothing unless it names a thing, and is more than a passing mention. */
  function worthOf(patent: number, entry: number): number {
    const words = lists.wordsOf(terms[entry]);
    const [first, second] = words;
    if (!isNoun[second ?? first] || !(second === undefined ? isName : isModifier)[first]) return 0;
    const start = texts.starts[patent];
    const titleEnd = start + texts.fieldLengths[TEXT_FIELDS.length * patent];
    const isInTitle = findUse(texts.tokens, words, start, titleEnd) >= 0;
    if (second === undefined && !isInTitle) return 0;
    const abstractEnd = titleEnd + texts.fieldLengths[TEXT_FIELDS.length * patent + 1];
    if (!isInTitle && counts[entry] < 2 && findUse(texts.tokens, words, titleEnd, abstractEnd) < 0) return 0;
    return (second === undefined ? 1 : PHRASE_BONUS) * (1 + Number(isInTitle) + Math.log(counts[entry]));
  }

  /** Whether a patent has the words as a whole phrase somewhere, and not only as a cutting from a longer one. */
  function standsAlone(patent: number, words: number[]): boolean {
    const { tokens } = texts;
    const end = texts.starts[patent + 1];
    const isOwnNoun = (at: number): boolean => isNoun[tokens[at] >>> 1] > isStock[tokens[at] >>> 1];
    for (let at = texts.starts[patent]; (at = findUse(tokens, words, at, end)) >= 0; at++) {
      const next = at + words.length;
      if (!(tokens[at] & 1 && bindsNext[tokens[at - 1] >>> 1]) && !(next < end && tokens[next] & 1 && isOwnNoun(next)))
        return true;
    }
    return false;
  }

  let soFar = 0;
  for (const day of calendar) {
    for (const patent of day.patents) {
      for (let at = starts[patent]; at < starts[patent + 1]; at++) usersSoFar[terms[at]] += isFirstUse[at];
    }
    soFar += day.inventions.length;
    const leastLaterPerEarlier = (LEAST_GROWTH * (inventionCount - soFar)) / soFar;
    for (const patent of day.patents) {
      for (let at = starts[patent]; at < starts[patent + 1]; at++) {
        const early = usersSoFar[terms[at]];
        if (early > Math.max(FIRST_FEW, FIRST_SHARE * users[terms[at]])) continue;
        const later = users[terms[at]] - early;
        if (later < Math.max(FEWEST_LATER, LATER_PER_EARLY * early, leastLaterPerEarlier * (early - 1))) continue;
        shortlist.offer(terms[at], worthOf(patent, at) * Math.log(1 + later / early));
      }
      const { size } = shortlist;
      shortlist.drain(kept, 0);
      if (size === 0) continue;
      Array.from(kept.subarray(0, size), lists.wordsOf)
        .filter((words) => standsAlone(patent, words))
        .forEach((words, rank) => best.set(words, 2 * (TERMS_KEPT * patent + rank)));
    }
  }
  return best;
}

export const findEarlyTermsTask = defineTask(import.meta.url, 'findEarlyTermsTask', findEarlyTerms);
