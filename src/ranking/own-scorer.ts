import type { ColumnTable } from 'arquero';
import { OPTIONAL_COLUMNS, PATENT_COLUMNS, type Patent, type PatentSource } from '../corpus/patent.js';
import { InputError } from '../run/errors.js';
import { startRun, type Run } from '../run/run.js';
import { toColumns } from '../tables/result.js';
import { table } from '../tables/table.js';
import type { Scorer } from './scorer.js';

/** What a scorer of your own gives: a number, or null, for each patent. */
export type OwnScores = ArrayLike<number | null | undefined>;

/**
 * A scorer of your own. It gets one domain's rows of the patent table, oldest first, and gives a score for each, in
 * that order. Higher is better; null or NaN is no score.
 *
 * @example
 * const titleLength = (patents) => patents.array('title').map((title) => title.length);
 */
export type OwnScorer = (patents: ColumnTable) => OwnScores | Promise<OwnScores>;

/** Up to this many characters of text are kept between domains. More are read again for each domain. */
const MOST_KEPT = 5e8;

/** What a scorer of your own needs beside the coded words. */
export interface TextAccess {
  /** The patents at some positions of the corpus, with their text. */
  readRows(rows: number[], run: Run): Promise<Patent[]>;
}

/** `source` is what the corpus was read from. */
export function textAccessOf(source: PatentSource): TextAccess {
  let everything: Patent[] | undefined;
  const readRows: TextAccess['readRows'] = async (rows, run) => {
    const wanted = new Set(rows);
    let read = everything;
    if (!read) {
      read = [];
      let size = 0;
      for await (const batch of source.batches({
        ...startRun({ ...run, onNotice: () => {} }),
        needsReferences: true,
      })) {
        for (const patent of batch) {
          size += (patent.abstract?.length ?? 0) + (patent.claims?.length ?? 0) + (patent.description?.length ?? 0);
          if (size <= MOST_KEPT || wanted.has(read.length)) read.push(patent);
          else read.length++;
        }
      }
      if (size <= MOST_KEPT) everything = read;
    }
    return rows.map((row) => read[row]);
  };
  return { readRows };
}

/** A user's function as a scorer. */
export function adoptScorer(own: OwnScorer, name: string): Scorer<TextAccess> {
  return async (domain, run) => {
    const patents = await run.readRows(domain.rows, run);
    const given = await own(table(toColumns(patents, [...PATENT_COLUMNS, ...OPTIONAL_COLUMNS])));
    if (given?.length !== domain.rows.length) {
      throw new InputError(
        `The scorer "${name}" must return an array with a score for each of the ${domain.rows.length} patents of ` +
          `domain "${domain.name}", but it gave ${given?.length ?? 'no array'}.`,
      );
    }
    const score = Float64Array.from(given, (value, at) => {
      if (value == null || typeof value === 'number') return value ?? NaN;
      throw new InputError(`The scorer "${name}" gave a ${typeof value} for ${domain.patents[at].id}, not a number.`);
    });
    return { score, settings: {} };
  };
}
