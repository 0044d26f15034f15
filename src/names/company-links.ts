import { companyKey } from './company-key.js';

/** The spellings that share a key. */
export interface NameGroup {
  words: string;
  patents: number;
}

/** What a firm adds to its name for the subsidiary that holds its patents. */
const HOLDING =
  / (?:(?:technology |patent and |patent )?licensing|(?:intellectual propert(?:y|ies)|ip|patents?)(?: (?:holdings?|management|licensing))?(?: i+)?)$/;

/** Shorter words are too often one letter from another real name. */
const SHORTEST_MISSPELT = 7;
/** A word in this many companies' names, such as "international", is an ordinary word. */
const ORDINARY = 5;
/** The right spelling must have this many times the patents of the wrong one. */
const DOMINANCE = 10;

const withOneLess = (word: string): string[] => [...word].map((_, at) => word.slice(0, at) + word.slice(at + 1));

const withOneSwap = (word: string): string[] =>
  [...word.slice(2)].map((letter, at) => word.slice(0, at + 1) + letter + word[at + 1] + word.slice(at + 3));

/** Makes a function that lists what a name may have meant: one slip in an ordinary word, or two letters swapped. */
function createCorrector(groups: NameGroup[]): (words: string) => string[] {
  const uses = new Map<string, number>();
  for (const word of groups.flatMap(({ words }) => words.split(' '))) uses.set(word, (uses.get(word) ?? 0) + 1);
  const ordinary = new Map<string, string[]>();
  for (const form of ['corporation', 'incorporated', 'aktiengesellschaft']) uses.set(form, Infinity);
  for (const [word, count] of uses) {
    if (count < ORDINARY || word.length < SHORTEST_MISSPELT) continue;
    for (const near of [word, ...withOneLess(word)]) ordinary.set(near, [...(ordinary.get(near) ?? []), word]);
  }
  return (words) =>
    words.split(' ').flatMap((word, at, all) => {
      if (word.length < SHORTEST_MISSPELT - 1) return [];
      const count = uses.get(word) as number;
      const slips = all.length > 1 ? [word, ...withOneLess(word)].flatMap((near) => ordinary.get(near) ?? []) : [];
      const swaps = count < ORDINARY ? withOneSwap(word).filter((swapped) => uses.has(swapped)) : [];
      const likelier = slips.filter((meant) => uses.get(meant)! >= (count < ORDINARY ? count + 1 : DOMINANCE * count));
      return [...likelier, ...swaps].map((meant) => all.with(at, meant).join(' '));
    });
}

/** For each group that belongs to another one present, that one's key and the reason. */
export function linkGroups(
  groups: Map<string, NameGroup>,
): Map<string, { key: string; rule: 'misspelling' | 'patent holder' }> {
  const corrections = createCorrector([...groups.values()]);
  const links: ReturnType<typeof linkGroups> = new Map();
  for (const [own, { words, patents }] of groups) {
    const parent = HOLDING.test(words) ? companyKey(words.replace(HOLDING, '')) : own;
    if (parent !== own && groups.has(parent)) {
      links.set(own, { key: parent, rule: 'patent holder' });
      continue;
    }
    const meant = corrections(words)
      .map(companyKey)
      .find((key) => (groups.get(key)?.patents ?? 0) >= DOMINANCE * patents);
    if (meant) links.set(own, { key: meant, rule: 'misspelling' });
  }
  return links;
}
