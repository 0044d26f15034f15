/** The data that a report carries for its script. Patents, companies and topics refer to each other by position. */

import type { Timeline } from '../corpus/timeline.js';

/** Details are packed this many patents at a time, so that opening one unpacks few. */
export const DETAILS_PER_PACK = 1000;

/** What a line of the list shows, and what it is sorted and filtered by. The list is best first. */
export interface Listed {
  id: string;
  kind: string | null;
  title: string | null;
  year: number | null;
  domain: string | null;
  companies: number[];
  topic: number | null;
  citations: number | null;
  /** Percentiles from 0 to 1 among the patents of its year and domain. */
  standing: number | null;
  novelty: number | null;
  influence: number | null;
  /** In a few words, why its score is less sure than others. */
  doubt: string | null;
  /** The first few. */
  phrases: string[];
}

export interface Details {
  /** Which of the patent's fields `text` is, or is the start of. */
  field: string | null;
  text: string;
  phrases: string[];
  date: string | null;
  maintenance: string | null;
  /** Why it has its score, and why to be careful with it, in whole sentences. */
  reasons: string[];
  cautions: string[];
  /** Positions in the list, or the ids of patents that are only in the reference set. Null if the scorer has none. */
  earlier: (number | string)[] | null;
  later: (number | string)[] | null;
}

export interface CompanyCard {
  name: string;
  spellings: string[];
  /** How its vocabulary moves from year to year, in plain words. */
  course: string | null;
  /** Its commonest catchphrases, each with the number of its patents that have it. */
  phrases: [phrase: string, patents: number][];
  change: { year: number; entering: string[]; leaving: string[] } | null;
}

export interface Contents {
  /** `Listed` by column, which packs smaller and parses sooner. */
  patents: { [Name in keyof Listed]: Listed[Name][] };
  /** Largest first. */
  companies: CompanyCard[];
  topics: string[];
  timeline: Timeline | null;
}
