import { evaluateRanking } from '../../dist/evaluation/index.js';

export const quiet = { onNotice: () => {} };

/** Rows for the first and last year, which are never judged, around the given ones. */
export function withEnds(rows) {
  const ends = [1900, 2100].map((year) => ({ ...rows[0], id: `end-${year}`, year }));
  return [...rows.map((row, at) => ({ id: `row-${at}`, year: 2000, ...row })), ...ends];
}

/** One method's rows of an evaluation, by metric. */
export const byMetric = (evaluation, method = 'score') =>
  Object.fromEntries(
    evaluation
      .objects()
      .filter((row) => row.method === method)
      .map((row) => [row.metric, row]),
  );

export const judge = async (rows, options = {}) =>
  byMetric(await evaluateRanking(withEnds(rows), { ...quiet, ...options }));

/** Standard normal numbers from uniform ones. */
export const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
