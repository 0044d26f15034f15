import { PairIndex } from '../compute/pair-index.js';
import { runTask } from '../compute/tasks.js';
import { settleTimeline, type TimelineOptions } from '../corpus/stray-years.js';
import { isStray } from '../corpus/timeline.js';
import type { Run } from '../run/run.js';
import { defineTask } from '../run/task.js';
import { indices } from '../collections/indices.js';
import type { Domain } from '../words/corpus.js';

/** How often each topic's signatures occur in each year, from a domain's first year with words to its last, but for stray years. */
export interface YearlyCounts {
  firstYear: number;
  /** For each topic, a count for each year. A year without patents has 0. */
  counts: number[][];
  /** Why the last year seems only partly covered, which reads as a decline; otherwise null. */
  thinEnd: string | null;
  /** For each topic, the sum of its shares in each year's patents. Models of earlier releases lack it. */
  patents?: number[][];
}

interface YearSearch {
  tokens: Uint32Array;
  termCount: number;
  /** Year y has the tokens from `yearStarts[y]` up to `yearStarts[y + 1]`. */
  yearStarts: number[];
  /** For each topic, the term numbers of its signatures. */
  signatures: number[][][];
}

function countByYear({ tokens, termCount, yearStarts, signatures }: YearSearch): number[][] {
  const bigrams = new PairIndex();
  // For each first word, a bit for each remainder that its second words have: most pairs need no look-up.
  const secondWordBits = new Int32Array(termCount);
  const bitOf = (term: number): number => 1 << (term & 31);
  for (const [first, second] of signatures.flat().filter((words) => words.length === 2)) {
    bigrams.add(first, second);
    secondWordBits[first] |= bitOf(second);
  }
  const byYear = yearStarts.slice(1).map((end, year) => {
    const unigramCounts = new Uint32Array(termCount);
    const bigramCounts = new Uint32Array(bigrams.size + 1);
    for (let at = yearStarts[year], previous = 0; at < end; at++) {
      const term = tokens[at] >>> 1;
      unigramCounts[term]++;
      if (secondWordBits[previous] & bitOf(term) & -(tokens[at] & 1)) bigramCounts[bigrams.find(previous, term) + 1]++;
      previous = term;
    }
    const countOf = (words: number[]): number =>
      words.length === 1 ? unigramCounts[words[0]] : bigramCounts[bigrams.find(words[0], words[1]) + 1];
    return signatures.map((ofTopic) => ofTopic.reduce((sum, words) => sum + countOf(words), 0));
  });
  return signatures.map((_, topic) => byYear.map((counts) => counts[topic]));
}

export const countByYearTask = defineTask(import.meta.url, 'countByYearTask', countByYear);

function findThinEnd(dated: { year: number | null; date: string | null }[]): string | null {
  const { year, date } = dated[dated.length - 1] as { year: number; date: string | null };
  const [last, before] = [year, year - 1].map((wanted) => dated.filter((patent) => patent.year === wanted).length);
  if (last < before / 2) return `${year} has ${last} patents against ${before} the year before`;
  const endsEarly = date !== null && date.slice(5) < '10' && date.slice(5) > '01-01' && before >= 20 && last < before;
  return endsEarly ? `the patents of ${year} end on ${date}` : null;
}

/** Counts the signatures in all of a domain's patents of each year. Null if no patent has both words and a year. */
export async function countYears(
  { name, patents, documents: { starts, tokens, terms } }: Domain,
  signatures: number[][][],
  run: TimelineOptions & Run,
): Promise<YearlyCounts | null> {
  const timeline = settleTimeline(name, patents, run);
  const isDated = (at: number): boolean => patents[at].year !== null && !isStray(patents[at].year, timeline);
  const dated = indices(patents.length).filter((at) => isDated(at) && starts[at + 1] > starts[at]);
  if (dated.length === 0) return null;
  // A domain's patents are in order of year, so each year is one run of tokens.
  const firstYear = patents[dated[0]].year as number;
  const yearStarts: number[] = [];
  for (const at of dated)
    while (firstYear + yearStarts.length <= (patents[at].year as number)) yearStarts.push(starts[at]);
  yearStarts.push(starts[dated[dated.length - 1] + 1]);
  const counts = await runTask(countByYearTask, { tokens, termCount: terms.length, yearStarts, signatures }, run);
  return { firstYear, counts, thinEnd: findThinEnd(dated.map((at) => patents[at])) };
}
