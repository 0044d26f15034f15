import { runTask } from '../compute/tasks.js';
import { groupBy } from '../collections/group-by.js';
import { companyKey, namesSomeone, plainName } from '../names/company-key.js';
import { mergeNamesTask, type NameOverride } from '../names/company-names.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { didYouMean } from '../wording/nearest.js';
import type { PatentInfo } from '../words/corpus.js';

/** The companies behind patents' assignees, with the spellings of each merged. */
export interface Owners {
  of(row: number): string[];
  /** The companies that have these words in any spelling of their name. */
  named(words: string): Set<string>;
}

export async function findOwners(patents: PatentInfo[], overrides: NameOverride[], run: Run): Promise<Owners> {
  const namesOf = ({ assignee, assignees }: PatentInfo): string[] => assignees ?? (assignee ? [assignee] : []);
  const counts = [...groupBy(patents.flatMap(namesOf), String)]
    .filter(([name]) => namesSomeone(name))
    .map(([name, { length }]): [string, number] => [name, length]);
  const merged = await runTask(mergeNamesTask, { counts, overrides }, run);
  const byName = groupBy(merged, ({ name }) => name);
  const known = new Array<string[]>(patents.length);
  const companiesOf = (name: string): string[] => byName.get(name)?.map(({ company }) => company) ?? [];
  return {
    of: (row) => (known[row] ??= [...new Set(namesOf(patents[row]).flatMap(companiesOf))]),
    named(words) {
      const fits = (name: string): boolean => ` ${plainName(name)} `.includes(` ${plainName(words)} `);
      const isOwnName = ({ name, rule }: (typeof merged)[number]): boolean =>
        rule !== 'joint' && (fits(name) || companyKey(name) === companyKey(words));
      const found = new Set(
        merged.filter((entry) => fits(entry.company) || isOwnName(entry)).map(({ company }) => company),
      );
      if (found.size > 0) return found;
      if (merged.length === 0) throw new InputError('No patent has an assignee, so no company can be chosen.');
      const starts = [...new Set(merged.map(({ company }) => company.split(/[\s,]/)[0]))];
      throw new InputError(`No assignee has "${words}" in its name.${didYouMean(words, starts)}`);
    },
  };
}
