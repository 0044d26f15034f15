/** A company's filings from one programme have different texts, but an office gives them much the same classes. */
import type { PatentInfo } from '../words/corpus.js';
import type { Invention } from './core-table.js';
import type { Owners } from './owners.js';

/** Only so many of the best are compared, as it is there that a repeat takes another's place. */
const COMPARED = 200;
const FEWEST_SHARED = 8;
const LEAST_SHARE = 2 / 3;

/** A better invention of the same company, and how many of this one's classes it has. */
export interface Sibling {
  row: number;
  shared: number;
  classes: number;
}

/** The best sibling of each invention that has one. `all` are best first. */
export function findSiblings(all: Invention[], patents: PatentInfo[], owners: Owners): Map<Invention, Sibling> {
  const rows = all.slice(0, COMPARED).map(({ shown }) => shown);
  const classes = rows.map((row) => new Set(patents[row].classes));
  const siblings = new Map<Invention, Sibling>();
  classes.forEach((own, at) => {
    const companies = owners.of(rows[at]);
    for (let better = 0; better < at && !siblings.has(all[at]); better++) {
      if (!owners.of(rows[better]).some((company) => companies.includes(company))) continue;
      const shared = [...own].filter((symbol) => classes[better].has(symbol)).length;
      if (shared < Math.max(FEWEST_SHARED, LEAST_SHARE * own.size)) continue;
      siblings.set(all[at], { row: rows[better], shared, classes: own.size });
    }
  });
  return siblings;
}
