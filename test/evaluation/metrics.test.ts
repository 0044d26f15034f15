import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { citationMetricsTask } from '../../dist/evaluation/citation-metrics.js';
import { evaluateRanking } from '../../dist/evaluation/index.js';
import { samplesOf, widenForSmallSample } from '../../dist/evaluation/resample.js';
import { Roc } from '../../dist/evaluation/roc.js';
import { byMetric, quiet, withEnds } from './support.ts';

const { cases } = JSON.parse(readFileSync(new URL('expected.json', import.meta.url), 'utf8'));
const close = (values) => [...values].map((value) => expect.closeTo(value, 10));

test.each(['untied', 'tied'])('metrics equal those of SciPy and scikit-learn: %s', async (name) => {
  const { columns, expected, falsePositiveRates, truePositiveRates } = cases[name];
  const rows = columns.year.map((_, at) =>
    Object.fromEntries(Object.keys(columns).map((key) => [key, columns[key][at]])),
  );
  const evaluation = await evaluateRanking(withEnds(rows), quiet);
  const found = byMetric(evaluation);
  expect(Object.keys(expected).map((metric) => found[metric].value)).toEqual(close(Object.values(expected)));

  const points = evaluation.roc.objects().filter(({ method }, step) => method === 'score' && step % 4 === 0);
  expect(points.map(({ cutOff }) => cutOff)).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
  expect(points.map((point) => point.falsePositiveRate)).toEqual(close(falsePositiveRates));
  expect(points.map((point) => point.truePositiveRate)).toEqual(close(truePositiveRates));
});

/** Every order of the patents from the highest value to the lowest. */
function tieOrders(values, left = values.map((_, at) => at)) {
  if (left.length === 0) return [[]];
  const highest = Math.max(...left.map((at) => values[at]));
  const rest = (first) => tieOrders(values, left.toSpliced(left.indexOf(first), 1));
  return left.filter((at) => values[at] === highest).flatMap((at) => rest(at).map((order) => [at, ...order]));
}

function enumerate(scores, citations) {
  const quarter = Math.round(scores.length / 4);
  const tops = (values) => [...new Set(tieOrders(values).map((order) => order.slice(0, quarter).join()))];
  const [rankings, cores] = [scores, citations].map((values) => tops(values).map((top) => top.split(',')));
  let precision = 0;
  let map = 0;
  for (const picks of rankings) {
    for (const core of cores) {
      let hits = 0;
      picks.forEach((patent, place) => (map += core.includes(patent) ? ++hits / (place + 1) : 0));
      precision += hits;
    }
  }
  return [precision, map].map((sum) => sum / quarter / rankings.length / cores.length);
}

const measure = (scores, citations, lengths = scores.map(() => 0), resamples = 0) => [
  ...citationMetricsTask.run({ scores: [scores], citations, lengths, resamples, shuffles: 0, seed: 3 }).resampled,
];

test('precision and MAP are the means over all orders of tied scores and tied citations', () => {
  // Up to six patents tie in any way at the top of 10 to 17; the rest, which never tie, follow in any order.
  const column = (size) =>
    fc
      .tuple(
        fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 3, maxLength: 6 }),
        fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 }),
      )
      .map(([top, places]) => Array.from({ length: size }, (_, at) => top[places[at]] ?? -(places[at] ?? at)));
  const year = fc.integer({ min: 10, max: 17 }).chain((size) => fc.tuple(column(size), column(size)));
  fc.assert(
    fc.property(year, ([scores, citations]) => {
      expect(measure(scores, citations).slice(1, 3)).toEqual(close(enumerate(scores, citations)));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a ranking that ties everything gets the chance level, worked by hand', () => {
  // 3 of 12 are core. A pick is core with chance 1/4, and two picks both with chance 3/12 × 2/11 = 1/22.
  const map = (1 / 4 + (1 / 4 + 1 / 22) / 2 + (1 / 4 + 2 / 22) / 3) / 3;
  expect(measure(Array(12).fill(7), [9, 5, 5, 5, 5, 2, 1, 0, 0, 0, 0, 0])).toEqual(close([0, 0.25, map, 0]));
});

test('reweighting gives what a resample written out in full gives', () => {
  const small = fc.integer({ min: 0, max: 6 });
  fc.assert(
    fc.property(fc.array(fc.tuple(small, small, small), { minLength: 10, maxLength: 30 }), (rows) => {
      const columnsOf = (some) => [0, 1, 2].map((column) => some.map((row) => row[column]));
      const resample = (sizes) => {
        const copies = [...samplesOf(sizes, 1, 3)][1];
        return rows.flatMap((row, at) => Array(copies[at]).fill(row));
      };
      const reweighted = measure(...columnsOf(rows), 1).filter((_, at) => at % 2 === 1);
      expect(reweighted).toEqual(close(measure(...columnsOf(resample([rows.length])))));

      const rocOf = (some, copies) => {
        const roc = new Roc(columnsOf(some)[0], 5);
        roc.useSample(copies);
        return [roc.exactArea(), roc.areaThroughCutOffs(), ...roc.curve().truePositives];
      };
      const classes = [5, rows.length - 5];
      const [, copies] = samplesOf(classes, 1, 3);
      expect(rocOf(rows, copies)).toEqual(
        close(
          rocOf(
            resample(classes),
            rows.map(() => 1),
          ),
        ),
      );
    }),
    { seed: 2, numRuns: 60 },
  );
});

test.each([
  [3, 4.302653],
  [5, 2.776445],
  [31, 2.042272],
])("%i patents get Student's interval", (size, quantile) => {
  const [, stretched] = widenForSmallSample(Float64Array.of(0, 1.959964), size);
  expect(stretched / Math.sqrt(size / (size - 1)) / quantile).toBeCloseTo(1, 1.7);
});
