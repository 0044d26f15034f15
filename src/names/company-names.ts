import { defineTask } from '../run/task.js';
import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { bareName, companyKey, keyOf, LONGEST_NAME, mayBePerson, otherKeysOf, standardWords } from './company-key.js';
import { linkGroups, rootOf, type LinkRule, type NameGroup, type Spelling } from './company-links.js';
import { splitJointName } from './joint-names.js';
import { plainName } from './plain-name.js';

/** A row of the user's own table of merges. */
export interface NameOverride {
  name: string;
  company: string;
}

/** One spelling and the company it counts for. A cell that names two companies has two rows. */
export interface MergedName extends NameOverride {
  patents: number;
  rule: 'main spelling' | LinkRule | 'joint' | 'override';
  /** The words by which it was compared. */
  words: string;
}

/** One of the names in a cell, with the company that the user chose for it. */
type Part = Spelling & { name: string; patents: number; key: string; chosen?: string };

function spell(name: string, patents: number, part: string, chosen?: string): Part {
  const tooLong = part.length > LONGEST_NAME;
  const bare = tooLong ? part : bareName(part);
  const words = tooLong ? part : standardWords(bare);
  return { name, part, patents, bare, words, key: keyOf(words), chosen };
}

/** Sorts the overrides into those of one spelling and those that carry a spelling's variants along. */
function indexOverrides(overrides: NameOverride[]): Record<'exact' | 'plain' | 'byKey', Map<string, string>> {
  const moves = overrides.filter(({ name, company }) => name !== company);
  const index = (rows: NameOverride[], by: (row: NameOverride) => string): [string, string][] =>
    rows.map((row) => [by(row), row.company] as [string, string]).reverse();
  return {
    exact: new Map(index(overrides, ({ name }) => name)),
    plain: new Map(index(overrides, ({ name }) => plainName(name))),
    byKey: new Map([
      ...index(moves, ({ company }) => companyKey(company)),
      ...index(moves, ({ name }) => companyKey(name)),
    ]),
  };
}

/**
 * Finds the company of each spelling. A company is called by its commonest spelling.
 *
 * An override moves a name, with its variants, to the company given. One that gives a name as its own company keeps
 * that name apart from its variants.
 */
export function mergeNames({
  counts,
  overrides,
}: {
  counts: [name: string, patents: number][];
  overrides: NameOverride[];
}): MergedName[] {
  const { exact, plain, byKey } = indexOverrides(overrides);
  const listed = (name: string): string | undefined =>
    exact.size > 0 ? (exact.get(name) ?? plain.get(plainName(name))) : undefined;
  const rowsOf = groupBy(overrides, ({ name }) => name);
  /** The names in a cell, each with the company chosen for it. A joint cell may be listed once for each owner. */
  function partsOf([name, patents]: [string, number]): Part[] {
    const pieces = name.length > LONGEST_NAME ? [name] : splitJointName(name);
    const chosen = listed(name);
    if (!chosen) return pieces.map((part) => spell(name, patents, part, listed(part)));
    const rows = rowsOf.get(name) ?? [];
    if (rows.length > 1 && pieces.length > 1) return rows.map(({ company }) => spell(name, patents, company, company));
    return [spell(name, patents, name, chosen)];
  }
  const parts: Part[] = [];
  for (const count of counts.toSorted((a, b) => b[1] - a[1] || compareText(a[0], b[0]))) parts.push(...partsOf(count));

  // People who share a surname stay apart: the word alone counts only if a company in the data has that name.
  const doubtful = new Set(parts.filter(({ part }) => part.length <= LONGEST_NAME && mayBePerson(part)));
  const surnames = new Set([...doubtful].map(({ key }) => key));
  const certain = new Set(
    parts.filter((entry) => surnames.has(entry.key) && !doubtful.has(entry)).map(({ key }) => key),
  );
  for (const entry of doubtful) {
    if (certain.has(entry.key)) continue;
    entry.bare = entry.words = plainName(entry.part);
    entry.key = keyOf(entry.words);
  }

  // "Acme Res" is not surely Acme Research where there is an Acme Resources.
  const keys = new Set(parts.map(({ key }) => key));
  for (const entry of parts) {
    if (entry.bare === entry.words || !otherKeysOf(entry.bare).some((key) => keys.has(key))) continue;
    entry.words = entry.bare;
    entry.key = keyOf(entry.words);
  }

  const groups = new Map<string, NameGroup>();
  for (const entry of parts) {
    const { key, patents, chosen } = entry;
    if (chosen && !byKey.has(key)) continue; // It was kept apart, so it must not name its variants.
    const group = groups.get(key);
    if (group) {
      group.spellings.push(entry);
      group.patents += patents;
    } else groups.set(key, { key, spellings: [entry], patents, rank: groups.size, link: undefined });
  }
  linkGroups(groups);
  // An override of any variant moves them all. One of a patent holder or a misspelling leaves the parent where it is.
  for (const [key, company] of [...byKey]) {
    let link = groups.get(key)?.link;
    for (; link && (link.rule === 'variant' || link.rule === 'word order'); link = link.to.link) {
      if (!byKey.has(link.to.key)) byKey.set(link.to.key, company);
    }
  }

  return parts.map(({ name, part, patents, words, key, chosen }) => {
    const own = groups.get(key);
    let group = own;
    while (group?.link && !byKey.has(group.key)) group = group.link.to;
    const override = chosen ?? byKey.get(group!.key);
    if (override)
      return { name, company: override, patents, rule: chosen && part !== name ? 'joint' : 'override', words };
    const company = rootOf(own!).spellings[0].part;
    const rule = part !== name ? 'joint' : (own!.link?.rule ?? (company === name ? 'main spelling' : 'variant'));
    return { name, company, patents, rule, words };
  });
}

export const mergeNamesTask = defineTask(import.meta.url, 'mergeNamesTask', mergeNames);
