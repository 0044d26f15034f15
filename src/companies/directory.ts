import { companyKey, keyOf } from '../names/company-key.js';
import { plainName } from '../names/plain-name.js';
import { InputError } from '../run/errors.js';
import { indices } from '../collections/indices.js';
import type { Portfolio } from './portfolios.js';

/**
 * Whose patents a table is about: a company, in any of its spellings; a category, `'Stable'` or `'Unstable'`; a segment;
 * `'All'`; or a group of your own, such as `{ name: 'Rivals', companies: ['Apple', 'Google'] }`.
 */
export type Subject = string | { name: string; companies: string[] };

export const ALL = 'All';

/** Finds companies and groups by name. */
export class Directory {
  /** The companies of each category, stability and segment. */
  readonly groups = new Map<string, Portfolio[]>();
  private readonly byName: Map<string, Portfolio>;
  private byKey?: Map<string, Portfolio>;

  constructor(
    readonly portfolios: Portfolio[],
    private readonly patents: number,
  ) {
    this.byName = new Map(portfolios.map((portfolio) => [portfolio.company, portfolio]));
  }

  /** The company that a name stands for, spelt in any way that would have merged with it. */
  find(name: string): Portfolio | undefined {
    if (this.byName.has(name)) return this.byName.get(name);
    this.byKey ??= new Map(
      this.portfolios.toReversed().flatMap((portfolio) => {
        const names = portfolio.spellings.filter(({ rule }) => rule !== 'joint');
        return [companyKey(portfolio.company), ...names.map(({ words }) => keyOf(words))].map((key) => [
          key,
          portfolio,
        ]);
      }),
    );
    return this.byKey.get(companyKey(name));
  }

  company(name: string): Portfolio {
    const found = this.find(String(name));
    if (found) return found;
    const start = plainName(String(name)).split(' ')[0];
    const alike = this.portfolios.filter(({ company }) => company.toLowerCase().includes(start));
    const some = (alike.length > 0 ? alike : this.portfolios).slice(0, 5).map(({ company }) => `"${company}"`);
    const hint = some.length > 0 ? `Did you mean ${some.join(', ')}?` : 'No patent has an assignee.';
    throw new InputError(`There is no company named "${name}". ${hint}`);
  }

  /** The companies that make up a subject. */
  members(subject: Subject): Portfolio[] {
    if (typeof subject === 'object') return subject.companies.map((name) => this.company(name));
    return subject === ALL ? this.portfolios : (this.groups.get(subject) ?? [this.company(subject)]);
  }

  /** A subject's name and patents. A patent of two companies in a group counts once. */
  resolve(subject: Subject): { name: string; patents: number[] } {
    if (subject === ALL) return { name: ALL, patents: indices(this.patents) };
    const members = this.members(subject);
    const name = typeof subject === 'object' ? subject.name : this.groups.has(subject) ? subject : members[0].company;
    return { name, patents: [...new Set(members.flatMap(({ patents }) => patents))] };
  }
}
