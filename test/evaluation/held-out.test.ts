import { expect, test } from '@jest/globals';
import { createRandom } from '../../dist/compute/random.js';
import { chooseHeldOut, measuredResults, plotRepairs } from '../../dist/index.js';
import { normal } from './support.ts';

const tableOf = (methods) =>
  Object.entries(methods).flatMap(([method, values]) =>
    values.map((value, at) => {
      const window = method === 'rival' ? null : 'gaussian';
      return { domain: `field ${at}`, metric: 'spearman', method, window, value };
    }),
  );

test('a method that is best only on the judged domain is not chosen for it', () => {
  const table = tableOf({ steady: [0.2, 0.2, 0.2], lucky: [0.9, 0.1, 0.1], rival: [0.1, 0.3, -0.3] });
  const choice = chooseHeldOut(table);
  expect(choice.array('chosen')).toEqual(['steady', 'lucky', 'lucky', 'lucky']);
  // scipy.stats.ttest_1samp([0.1, -0.2, 0.4], 0).confidence_interval()
  expect(choice.objects().at(-1)).toEqual({
    ...{ domain: '(mean)', chosen: 'lucky', value: expect.closeTo(0.4 / 3, 9), against: 'rival', ahead: 2 },
    ...{ difference: expect.closeTo(0.1, 9), verdict: 'could be noise' },
    ...{ differenceLow: expect.closeTo(-0.6452, 3), differenceHigh: expect.closeTo(0.8452, 3) },
  });
  expect(chooseHeldOut(table, choice.about.settings).objects()).toEqual(choice.objects());
});

test('the best of thirty worthless methods gains nothing when it is held out', () => {
  const random = createRandom(3);
  const noise = () => Array.from({ length: 9 }, () => normal(random));
  const gains = Array.from({ length: 100 }, () => {
    const methods = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`cell ${at}`, noise()]));
    return chooseHeldOut(tableOf({ ...methods, rival: noise() }))
      .objects()
      .at(-1).difference;
  });
  // Chosen on all nine, it would gain 2.04 / √9.
  expect(Math.abs(gains.reduce((sum, gain) => sum + gain) / 100)).toBeLessThan(0.15);
});

test('one domain, or a method without a result in each, is refused', () => {
  expect(() => chooseHeldOut(tableOf({ one: [0.1], rival: [0.2] }))).toThrow(/two or more/);
  expect(() => chooseHeldOut(tableOf({ one: [0.1, 0.2], rival: [0.2, null] }), { against: ['rival'] })).toThrow(
    /in every domain/,
  );
});

test('the figure of the repairs puts each cell on the line of its topics and levels', () => {
  const measured = measuredResults('repairs');
  const { data, layout } = plotRepairs(measured);
  const { x, y } = data.find(({ name }) => name === 'Shares, weighted');
  const { value } = measured
    .objects()
    .find((row) => [row.domain, row.metric, row.method].join() === '(mean),spearman,MGTF + shares + weighted + words');
  expect(layout.yaxis.ticktext[Math.round(y[x.indexOf(value)])]).toBe('MGTF + words');
  expect(data.map((trace) => trace.x.length)).toEqual([9, 9, 9, 9, 5]);
  expect(() => plotRepairs(measuredResults('methods'))).toThrow(/No repair was tried/);
});
