import { defineTask } from '../run/task.js';
import { compareText } from '../collections/compare-text.js';
import { companyKey, companyWords, mayBePerson, plainName, splitJointName } from './company-key.js';
import { linkGroups, type NameGroup } from './company-links.js';

/** A row of the user's own table of merges. */
export interface NameOverride {
  name: string;
  company: string;
}

/** One spelling and the company it counts for. A cell that names two companies has two rows. */
export interface MergedName extends NameOverride {
  patents: number;
  rule: 'main spelling' | 'variant' | 'misspelling' | 'patent holder' | 'joint' | 'override';
}

/** No company's name is longer, so a longer cell is left as it is. */
const LONGEST_NAME = 1000;

/** Sorts the overrides into those of one spelling and those that carry a spelling's variants along. */
function indexOverrides(overrides: NameOverride[]): Record<'exact' | 'plain' | 'byKey', Map<string, string>> {
  const moves = overrides.filter(({ name, company }) => name !== company);
  const index = (rows: NameOverride[], keyOf: (row: NameOverride) => string): [string, string][] =>
    rows.map((row) => [keyOf(row), row.company] as [string, string]).reverse();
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
  const parts = counts
    .toSorted((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    .flatMap(([name, patents]) => {
      const tooLong = name.length > LONGEST_NAME;
      return (tooLong || listed(name) ? [name] : splitJointName(name)).map((part) => {
        const words = tooLong ? part : companyWords(part);
        return { name, part, patents, words, key: words.replaceAll(' ', ''), chosen: listed(part) };
      });
    });

  // People who share a surname stay apart: the word alone counts only if a company in the data has that name.
  const doubtful = new Set(parts.filter(({ part }) => part.length <= LONGEST_NAME && mayBePerson(part)));
  const certain = new Set(parts.filter((entry) => !doubtful.has(entry)).map(({ key }) => key));
  for (const entry of doubtful) {
    if (certain.has(entry.key)) continue;
    entry.words = plainName(entry.part);
    entry.key = entry.words.replaceAll(' ', '');
  }

  const groups = new Map<string, NameGroup & { spelling: string }>();
  for (const { key, words, part, patents, chosen } of parts) {
    if (chosen && !byKey.has(key)) continue; // It was kept apart, so it must not name its variants.
    const group = groups.get(key);
    if (group) group.patents += patents;
    else groups.set(key, { words, patents, spelling: part });
  }
  const links = linkGroups(groups);

  return parts.map(({ name, part, patents, key: own, chosen }) => {
    let key = own;
    while (!byKey.has(key) && links.has(key)) key = links.get(key)!.key;
    const override = chosen ?? byKey.get(key);
    if (override) return { name, company: override, patents, rule: 'override' };
    const company = groups.get(key)!.spelling;
    const rule = part !== name ? 'joint' : (links.get(own)?.rule ?? (company === name ? 'main spelling' : 'variant'));
    return { name, company, patents, rule };
  });
}

export const mergeNamesTask = defineTask(import.meta.url, 'mergeNamesTask', mergeNames);
