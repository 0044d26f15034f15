import type { RawPatent } from './values.js';
import type { Element, Role } from './xml-tree.js';

/** One of the USPTO's XML vocabularies. */
export interface XmlForm {
  /** Element names by role, separated by spaces. */
  roles: Partial<Record<Role, string>>;
  /** The elements that hold citations, which are skipped unless they are needed. */
  citations: string[];
  fieldsOf(document: Element): RawPatent;
}

/** MathML and tables, which every vocabulary borrows, hold cells and symbols that must not run together. */
export const BORROWED_GAPS = 'math mtr mtd mtext row entry';
