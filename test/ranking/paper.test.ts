import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import * as nuggets from '../../dist/index.js';
import { nuggets as command, sharedData, testWithData } from '../support/helpers.ts';

const { filterTopics, fitTopics, fitTrends, inferTopics, rankPatents, readPatents, scorePatents, scoreTopics } =
  nuggets;
const quiet = { onNotice() {} };
const close = (values) => values.map((value) => (value === null ? null : expect.closeTo(value, 4)));

describe('worked by hand', () => {
  const levels = { A: [1, 1, 2, 3, 3], B: [3, 2, 2, 1, 1] };
  const trends = Object.entries(levels).flatMap(([topic, own]) =>
    own.map((level, at) => ({ topic, year: 2001 + at, level })),
  );

  test('equations 3, 5, 6 and 7: a rectangular window', async () => {
    const scores = (await scoreTopics(trends, { window: 'rectangular', sigma: 2 })).slice(0, 5);
    expect(scores.array('novelty')).toEqual(close([null, 1 / 1, 2 / (1 + 1), 3 / (1 + 2), 4 / (2 + 3)]));
    expect(scores.array('influence')).toEqual(close([(1 + 2) / 4, (2 + 3) / 3, (3 + 3) / 2, 3 / 1, null]));
  });

  test('equation 4: a Gaussian window', async () => {
    // With σ = 2, one year away weighs 0.882497, two 0.606531 and three 0.324652.
    const scores = await scoreTopics(trends, { window: 'gaussian', sigma: 2 });
    expect(scores.get('novelty', 3)).toBeCloseTo(3 / (0.324652 + 0.606531 + 2 * 0.882497), 5);
    expect(scores.get('influence', 1)).toBeCloseTo((2 * 0.882497 + 3 * 0.606531 + 3 * 0.324652) / 3, 5);
  });

  test('a patent sums its topics above 10%, less those filtered', async () => {
    const mixtures = Object.entries({
      both: [2003, 0.6, 0.4],
      one: [2003, 0.9, 0.1],
      none: [2003, 0.1, 0.05],
      first: [2001, 0.5, 0.5],
    }).flatMap(([id, [year, A, B]]) => Object.entries({ A, B }).map(([topic, share]) => ({ id, year, topic, share })));
    const window = { window: 'rectangular', sigma: 2 };
    // In 2003, A has novelty 1 and influence 3; B has 2/5 and 1.
    const all = await scorePatents(mixtures, { topicScores: await scoreTopics(trends, window) });
    expect(all.array('score')).toEqual(close([1.4 * 4, 3, 0, null]));
    expect(all.array('percentile')).toEqual(close([5 / 6, 3 / 6, 1 / 6, null]));
    const verdicts = [{ topic: 'A', verdict: 'jittering' }];
    const filtered = await scorePatents(mixtures, { topicScores: await scoreTopics(trends, { ...window, verdicts }) });
    expect(filtered.array('score')).toEqual(close([0.4, 0, 0, null]));
  });

  test('a window that would leave out every other year is refused', async () => {
    await expect(scoreTopics(trends, { window: 'rectangular', sigma: 0.5 })).rejects.toThrow(/at least 1/);
  });
});

describe('on the synthetic sample', () => {
  const loading = readPatents(nuggets.samplePath, quiet).then(async (patents) => ({
    patents,
    model: await fitTopics(patents),
  }));
  const truth = JSON.parse(readFileSync(nuggets.sampleTruthPath, 'utf8'));

  test('planted topics are found, and those that jitter are filtered', async () => {
    const { model } = await loading;
    const found = (await nuggets.describeTopics(model, { trend: 'mmpp' })).objects();
    for (const { domain, trend, words } of truth.topics) {
      const matches = found.filter(
        (topic) => topic.domain === domain && topic.words.slice(0, 3).every((word) => words.includes(word)),
      );
      expect(matches).toHaveLength(1);
      if (trend !== 'steady') expect(matches[0].verdict).toBe(trend === 'jittering' ? 'jittering' : 'kept');
    }
  });

  test.each([
    ['BR', 'binning', false, 'rectangular'],
    ['MR', 'mmpp', false, 'rectangular'],
    ['MRTF', 'mmpp', true, 'rectangular'],
    ['MGTF', 'mmpp', true, 'gaussian'],
  ])('%s is the public steps with %s, filter %s and a %s window', async (method, trend, filter, window) => {
    const { patents, model } = await loading;
    const trends = await fitTrends(model, { method: trend });
    const topicScores = await scoreTopics(trends, {
      window,
      sigma: 5,
      verdicts: filter ? filterTopics(trends) : undefined,
    });
    const stepped = await scorePatents(await inferTopics(patents, { model }), { topicScores });
    const ranked = await rankPatents(patents, { method, sigma: 5, model });
    expect(ranked.orderby('id').array('score')).toEqual(close(stepped.orderby('id').array('score')));
    expect(ranked.about.settings).toMatchObject({
      method,
      trend,
      filter,
      window,
      engine: 'variational',
      backend: expect.any(String),
    });
  });

  test('planted core patents rank high, and every row says why', async () => {
    const { patents } = await loading;
    const empty = [null, '', 'of the said'].map((abstract, at) => ({
      id: `empty${at}`,
      year: 2000,
      domain: 'imaging',
      abstract,
    }));
    const rows = (await rankPatents([...patents.objects(), ...empty], { method: 'MGTF', ...quiet })).objects();
    const core = truth.corePatents.map(({ id }) => rows.find((row) => row.id === id).percentile);
    expect(core.reduce((sum, percentile) => sum + percentile) / core.length).toBeGreaterThan(0.75);
    expect(rows).toHaveLength(patents.numRows() + 3);
    for (const { id, year, score, topics, scoreShares, reason } of rows) {
      if (id.startsWith('empty')) expect([score, reason]).toEqual([null, expect.stringMatching(/words/)]);
      else if (year === 1991 || year === 2020)
        expect([score, reason]).toEqual([null, expect.stringMatching(/(first|last) year/)]);
      else if (score === 0) expect(reason).toMatch(/filtered|above 10%/);
      else
        expect([scoreShares.length, scoreShares.reduce((sum, share) => sum + share)]).toEqual([
          topics.length,
          expect.closeTo(1, 2),
        ]);
    }
  });

  test('a last year that is only partly covered is pointed out', async () => {
    const patents = (await loading).patents.objects().filter(({ date }) => date < '2019-03');
    expect((await rankPatents(patents, { method: 'BR', ...quiet })).about.notices.join()).toMatch(
      /2019.*reads as a decline/,
    );
  });
});

testWithData('corpora')('the command ranks all 907 ultrasound patents with MGTF', () => {
  const { status, stdout } = command([
    'rank',
    sharedData('corpora/ultrasound.jsonl.gz'),
    '--method',
    'MGTF',
    '--format',
    'jsonl',
  ]);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, rows.length]).toEqual([0, 907]);
  expect(rows.filter(({ score }) => score > 0).length).toBeGreaterThan(450);
});
