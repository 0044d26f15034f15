import type { Roles } from './condense.js';
import type { RawPatent } from './values.js';
import type { Element } from './xml-tree.js';

/** One of the USPTO's XML vocabularies. */
export interface XmlForm {
  roles: Roles;
  /** The elements that hold citations, which are skipped unless they are needed. */
  citations: string;
  fieldsOf(document: Element): RawPatent;
}

/** MathML and tables, which every vocabulary borrows, hold cells and symbols that must not run together. */
export const BORROWED_GAPS = 'math mtr mtd mtext row entry';
