import { groupBy } from '../collections/group-by.js';
import { companyKey, keyOf, LONGEST_NAME, standardWords } from './company-key.js';
import { createMender, lettersOf, withOneSwap } from './misspellings.js';
import { isAscii, plainName, speltOut } from './plain-name.js';
import { bagOf, hasTwin, isTurned } from './universities.js';
import { FORENAMES, INSTITUTION, JAPANESE } from './vocabulary.js';

/** A name as written, without its legal form, and in standard words. */
export type Spelling = Record<'part' | 'bare' | 'words', string>;

/** The spellings that share a key, commonest first. */
export interface NameGroup {
  key: string;
  spellings: Spelling[];
  patents: number;
  /** Its place among the groups, by their commonest spellings. */
  rank: number;
  /** The group that it is part of, and why. */
  link?: { to: NameGroup; rule: LinkRule };
}

type Groups = Map<string, NameGroup>;

export type LinkRule = 'variant' | 'word order' | 'misspelling' | 'patent holder';

/** What a firm adds to its name for the subsidiary that holds its patents. */
const HOLDING =
  / (?:(?:technology |patent and |patent )?licensing|(?:intellectual properties|patents?)(?: (?:holdings|management|licensing))?(?: i+)?)$/;
/** Legal forms that also begin names of their own, as in "AB Science". */
const SHORT_FORM_FIRST = /^(ab|oy|as|kk|nv|bv|sa|ao|pt|llc) (.+)/;
const ENGLISH_FORM = / (?:co|company|corp|corporation|inc|ltd|limited)$/;
const INITIALS_SECOND = /^(\S{3,}) ([a-z](?: [a-z])?)(?= and |$)/;
/** With two letters swapped, the right spelling must have this many times the patents of the wrong one. */
const DOMINANCE = 10;

export const rootOf = (group: NameGroup): NameGroup => (group.link ? rootOf(group.link.to) : group);

/** Makes one company of two groups. The commoner spelling leads, unless it is the faulty one or the holder's. */
function join(group: NameGroup, other: NameGroup | undefined, rule: LinkRule): void {
  if (!other) return;
  const from = rootOf(group);
  const to = rootOf(other);
  if (from === to) return;
  const isDirected = from === group && (rule === 'misspelling' || rule === 'patent holder');
  if (isDirected || from.rank > to.rank) from.link = { to, rule };
  else to.link = { to: from, rule };
}

/** A Japanese name in English. One with an English legal form is already the firm's English name. */
function translated(list: string[], part: string): string[] | undefined {
  if (!list.some((word) => JAPANESE.has(word)) || ENGLISH_FORM.test(plainName(part))) return undefined;
  return list.map((word) => JAPANESE.get(word) ?? word);
}

/** A founder's name as the firm writes it: "zeiss carl smt" begins with "carl", and "gore w l" with "w l". */
function withForenameFirst(list: string[], part: string): string[] | undefined {
  if (FORENAMES.has(list[1]) && !FORENAMES.has(list[0])) {
    // Two words without a legal form are a person's, and Martin Thomas is not Thomas Martin.
    return plainName(part).split(' ').length > 2 ? [list[1], list[0], ...list.slice(2)] : undefined;
  }
  return list[1].length === 1 ? list.join(' ').replace(INITIALS_SECOND, '$2 $1').split(' ') : undefined;
}

/** Joins a turned name to the university with the same words, if there can be only one. */
function joinUniversities(groups: NameGroup[]): void {
  const universities = groups.filter(({ spellings: [{ words }] }) => words.includes('university') && !hasTwin(words));
  const turned = ({ spellings }: NameGroup): boolean => spellings.every(({ bare, words }) => isTurned(bare, words));
  for (const alike of groupBy(universities, ({ spellings }) => bagOf(spellings[0].words)).values()) {
    if (alike.filter((group) => !turned(group)).length > 1) continue;
    for (const group of alike) join(group, alike[0], 'word order');
  }
}

/** "AB Volvo" is the Volvo that has "AB" in a spelling, and no other. */
function withFormLast(words: string, groups: Groups): NameGroup | undefined {
  const found = SHORT_FORM_FIRST.exec(words);
  if (!found) return undefined;
  const [, form, rest] = found;
  const group = groups.get(keyOf(standardWords(rest)));
  const wordsOf = ({ part }: Spelling): string[] =>
    plainName(part)
      .replace(/aktiebolag(?:et)?/, 'ab')
      .split(' ');
  return group?.spellings.some((spelling) => wordsOf(spelling).includes(form)) ? group : undefined;
}

/** Joins a rare name to a common one with two letters swapped. Institutions are never joined so. */
function joinSwaps(all: NameGroup[]): void {
  const common = groupBy(
    all.filter(({ patents }) => patents >= DOMINANCE),
    ({ key }) => lettersOf(key),
  );
  for (const group of all) {
    const { words } = group.spellings[0];
    const dominant = common.get(lettersOf(group.key))?.filter(({ patents }) => patents >= DOMINANCE * group.patents);
    if (!dominant?.length || INSTITUTION.test(words)) continue;
    for (const swapped of withOneSwap(words)) {
      join(
        group,
        dominant.find(({ key }) => key === keyOf(swapped)),
        'misspelling',
      );
    }
  }
}

/** Links each group to those that are surely the same company. */
export function linkGroups(groups: Groups): void {
  const all = [...groups.values()].filter(({ key }) => key.length <= LONGEST_NAME);
  const mend = createMender();
  const named = (list?: string[]): NameGroup | undefined => list && groups.get(keyOf(standardWords(list.join(' '))));
  for (const group of all) {
    const { words, part: commonest } = group.spellings[0];
    if (words.includes(' ')) {
      const list = words.split(' ');
      if (HOLDING.test(words)) join(group, named([words.replace(HOLDING, '')]), 'patent holder');
      join(group, named(mend(list)), 'misspelling');
      join(group, named(translated(list, commonest)), 'variant');
      join(group, named(withForenameFirst(list, commonest)), 'word order');
      join(group, withFormLast(words, groups), 'word order');
    }
    for (const { part, bare } of group.spellings) {
      // "Lynn Tech" is "Lynntech", though "tech" is written out in the first.
      if (bare !== words && !INSTITUTION.test(words)) join(group, groups.get(keyOf(bare)), 'variant');
      if (!isAscii(part)) join(group, groups.get(companyKey(speltOut(part))), 'variant');
    }
  }
  joinSwaps(all);
  joinUniversities(all);
}
