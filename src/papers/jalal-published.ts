import { readFileSync } from 'node:fs';
import type { Category, Stability } from '../companies/categories.js';

/** The figures that Jalal et al. print. */
export interface JalalPublished {
  table1: Record<'patents' | 'withAbstract' | 'firstYear' | 'lastYear' | 'backgroundDocuments', number>;
  /** Distinct candidates of one to four words. */
  table2: number[];
  table3: { phrases: number };
  table4: { method: string; z: string; precision: number; recall: number }[];
  /** Tables 5 to 7. */
  companies: {
    company: string;
    segments: string[];
    category: Category;
    midrange: number | null;
    stability: Stability | null;
    assignees: string[];
  }[];
  /** Patents in each citation zone. */
  table8: number[];
  table13: Record<Stability, { bigrams: string[]; trigrams: string[] }>;
}

export const readJalal = (): JalalPublished =>
  JSON.parse(readFileSync(new URL('../../data-samples/published/jalal-2020.json', import.meta.url), 'utf8'));
