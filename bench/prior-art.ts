/** How much of the cited prior art on `ev` a search finds. */
import { crc32 } from 'node:zlib';
import { mean } from '../dist/compute/sums.js';
import { readPatents, type Patent } from '../dist/index.js';
import { quiet } from './domains.js';
import { corpusPath } from './measure.js';

export const TOP = 20;

/**
 * The mean share of the earlier-year patents that a patent cites which are among its hits: for all patents, and for
 * the half on which nothing was tuned.
 */
export async function describeRecall(hits: { query: string; id: string }[]): Promise<string> {
  const patents = (await readPatents(corpusPath('ev'), quiet)).objects() as Patent[];
  const years = new Map(patents.map(({ id, year }) => [id, year as number]));
  const found = new Set(hits.map(({ query, id }) => `${query} ${id}`));
  const recalls = patents.flatMap(({ id, year, references }) => {
    const cited = (references ?? []).filter((other) => (years.get(other) ?? Infinity) < (year as number));
    const recall = cited.filter((other) => found.has(`${id} ${other}`)).length / cited.length;
    return cited.length > 0 ? { recall, isKeptBack: crc32(id) % 2 === 1 } : [];
  });
  const [all, keptBack] = [recalls, recalls.filter(({ isKeptBack }) => isKeptBack)].map((some) =>
    mean(some.map(({ recall }) => recall))?.toFixed(3),
  );
  return `${all} (${keptBack} on the half kept back)`;
}
