import { checkedLater } from '../options/kinds.js';
import { withFlag } from '../options/schema.js';
import type { TableLike } from '../tables/table-like.js';
import { textPairs } from '../tables/text-pairs.js';
import type { NameOverride } from './company-names.js';

export const NAMES_OPTION = withFlag(
  checkedLater,
  '--names <file>',
  'your own merges of company names: a table of "name" and "company"',
);

export function overridesOf({ names }: { names?: TableLike }): NameOverride[] {
  return textPairs(names, 'The table of names', ['name', 'company']).map(([name, company]) => ({ name, company }));
}
