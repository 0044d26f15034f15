import { groupBy } from '../collections/group-by.js';
import { checkedLater } from '../options/kinds.js';
import { withFlag } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { textPairs } from '../tables/text-pairs.js';
import type { NameOverride } from './company-names.js';

export const NAMES_OPTION = withFlag(
  checkedLater,
  '--names <file>',
  'your own merges of company names: a table of "name" and "company"',
);

const TABLE = 'The table of names';
const YES = /^(?:y|yes|x|true|1)$/i;
const NO = /^(?:n|no|false|0|)$/i;

type NameRow = NameOverride & Record<'rule' | 'likely' | 'confirm', string>;

function readNames(names: TableLike): NameRow[] {
  const rows = rowsWith<Record<string, unknown>>(names, TABLE, []);
  return textPairs(rows, TABLE, ['name', 'company']).map(([name, company], at) => {
    const [rule, likely, confirm] = ['rule', 'likely', 'confirm'].map((column) =>
      String(rows[at][column] ?? '').trim(),
    );
    return { name, company, rule, likely, confirm };
  });
}

/** Makes the function that gives a company's name once the confirmed offers are merged. */
function followOffers(rows: NameRow[]): (company: string) => string {
  const moves = new Map<string, string>();
  const follow = (company: string): string => (moves.has(company) ? follow(moves.get(company)!) : company);
  rows.forEach(({ company, likely, confirm }, at) => {
    if (NO.test(confirm)) return;
    if (!YES.test(confirm))
      throw new InputError(`${TABLE} has "${confirm}" under "confirm" in row ${at + 1}. Write yes or no.`);
    if (!likely) throw new InputError(`${TABLE} confirms row ${at + 1}, which has no company under "likely".`);
    if (follow(company) !== follow(likely)) moves.set(follow(company), follow(likely));
  });
  return follow;
}

/** The user's merges, with the offers that the table confirms. */
export function overridesOf({ names }: { names?: TableLike }): NameOverride[] {
  const rows = readNames(names ?? []);
  const follow = followOffers(rows);
  const byName = groupBy(rows, ({ name }) => name);
  return rows.flatMap((row) => {
    const company = follow(row.company);
    if (!row.likely || row.rule === 'override' || byName.get(row.name)!.length > 1) return { name: row.name, company };
    // A table may hold only the offers. Their rows then neither part a name from its variants nor drop a joint owner.
    const name = row.rule === 'joint' ? row.company : row.name;
    return name === company ? [] : { name, company };
  });
}
