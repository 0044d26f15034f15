import { groupBy } from '../collections/group-by.js';
import { companyKey, keyOf, standardWords } from './company-key.js';
import { createMender, withOneSwap } from './misspellings.js';
import { isAscii, plainName, speltOut } from './plain-name.js';
import { bagOf, hasTwin, isTurned } from './universities.js';
import { FORENAMES, INSTITUTION } from './vocabulary.js';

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

export type LinkRule = 'variant' | 'word order' | 'misspelling' | 'patent holder';

/** What a firm adds to its name for the subsidiary that holds its patents. */
const HOLDING =
  / (?:(?:technology |patent and |patent )?licensing|(?:intellectual properties|ip|patents?)(?: (?:holdings|management|licensing))?(?: i+)?)$/;
/** Legal forms that also begin names of their own, as in "AB Science". */
const SHORT_FORM_FIRST = /^(ab|oy|as|kk|nv|bv|sa|ao|pt|llc) (.+)/;
const INITIALS_SECOND = /^(\S{3,}) ([a-z](?: [a-z])?)(?= and |$)/;
/** With two letters swapped, the right spelling must have this many times the patents of the wrong one. */
const DOMINANCE = 10;

export const rootOf = (group: NameGroup): NameGroup => (group.link ? rootOf(group.link.to) : group);

/** Makes one company of two groups. The commoner spelling leads, unless it is the faulty one or the holder's. */
function join(group: NameGroup, other: NameGroup | undefined, rule: LinkRule): void {
  if (!other) return;
  const [from, to] = [rootOf(group), rootOf(other)];
  if (from === to) return;
  const isDirected = from === group && (rule === 'misspelling' || rule === 'patent holder');
  if (isDirected || from.rank > to.rank) from.link = { to, rule };
  else to.link = { to: from, rule };
}

/** A founder's name as the firm writes it: "zeiss carl" and "gore w l" begin with "carl" and "w l". */
function withForenameFirst(words: string): string {
  const [first, second] = words.split(' ', 2);
  if (!FORENAMES.has(second) || FORENAMES.has(first)) return words.replace(INITIALS_SECOND, '$2 $1');
  return `${second} ${first}${words.slice(first.length + second.length + 1)}`;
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

/** Links each group to those that are surely the same company. `groups` is in order of rank. */
export function linkGroups(groups: Map<string, NameGroup>): void {
  const all = [...groups.values()];
  const mend = createMender();
  const lettersOf = (key: string): number => {
    let sum = 0;
    for (let at = 0; at < key.length; at++) sum += key.charCodeAt(at) ** 4;
    return sum;
  };
  // A swap keeps a name's letters, so few names need to be tried.
  const dominant = new Set(all.filter(({ patents }) => patents >= DOMINANCE).map(({ key }) => lettersOf(key)));
  for (const group of all) {
    const { words } = group.spellings[0];
    const joinTo = (other: string, rule: LinkRule): void => {
      if (other !== words) join(group, groups.get(keyOf(standardWords(other))), rule);
    };
    joinTo(words.replace(HOLDING, ''), 'patent holder');
    joinTo(mend(words), 'misspelling');
    if (dominant.has(lettersOf(group.key)) && !INSTITUTION.test(words)) {
      for (const swapped of withOneSwap(words)) {
        const meant = groups.get(keyOf(swapped));
        if (meant && meant.patents >= DOMINANCE * group.patents) join(group, meant, 'misspelling');
      }
    }
    joinTo(withForenameFirst(words), 'word order');
    const [, form, rest] = SHORT_FORM_FIRST.exec(words) ?? [];
    const formLast = form ? groups.get(keyOf(standardWords(rest))) : undefined;
    const hasForm = ({ part }: Spelling): boolean => ` ${plainName(part).replace(/aktiebolag(?:et)?/, 'ab')} `.includes(` ${form} `);
    if (formLast?.spellings.some(hasForm)) join(group, formLast, 'word order');
    for (const { part, bare } of group.spellings) {
      // "Lynn Tech" is "Lynntech", though "tech" is written out in the first.
      if (bare !== words && !INSTITUTION.test(words)) join(group, groups.get(keyOf(bare)), 'variant');
      if (!isAscii(part)) join(group, groups.get(companyKey(speltOut(part))), 'variant');
    }
  }
  joinUniversities(all);
}
