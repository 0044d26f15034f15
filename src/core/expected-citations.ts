import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { sum } from '../compute/sums.js';
import { byYear, type Peers } from './peers.js';

const ROUNDS = 8;
/** An office and kind is taken to be cited like the others until it has earned, or missed, about this many citations. */
const SORT_PRIOR = 10;
/** The model of years and sorts weighs as much as this many patents of a year and sort itself. */
const MODEL_WEIGHT = 10;

/**
 * The citations that a typical patent of the same age, office and kind has; NaN where the count is unknown. It is the
 * mean of those patents, pulled toward the year's rate times the sort's where they are few.
 */
export function expectCitations(peers: Peers, citations: Float64Array): Float64Array {
  const known = indices(citations.length).filter((patent) => !Number.isNaN(citations[patent]));
  const total = (patents: number[], values: Float64Array): number => sum(patents.map((patent) => values[patent]));
  const sorts = peers.bySort(known);
  const cited = byYear(peers.patents, known, citations, '').map(({ values }) => sum([...values]));
  const yearRates = new Float64Array(citations.length);
  const sortRates = new Float64Array(citations.length).fill(1);
  for (let round = 0; round < ROUNDS; round++) {
    byYear(peers.patents, known, sortRates, '').forEach(({ members, values }, year) => {
      const rate = cited[year] / sum([...values]);
      for (const patent of members) yearRates[patent] = rate;
    });
    for (const sort of sorts) {
      const rate = (total(sort, citations) + SORT_PRIOR) / (total(sort, yearRates) + SORT_PRIOR);
      for (const patent of sort) sortRates[patent] = rate;
    }
  }

  const expected = new Float64Array(citations.length).fill(NaN);
  for (const cell of sorts.flatMap((sort) => [...groupBy(sort, (patent) => peers.patents[patent].year).values()])) {
    const modelled = yearRates[cell[0]] * sortRates[cell[0]];
    const mean = (total(cell, citations) + MODEL_WEIGHT * modelled) / (cell.length + MODEL_WEIGHT);
    for (const patent of cell) expected[patent] = mean;
  }
  return expected;
}
