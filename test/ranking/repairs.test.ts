import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ablate, diagnosePaperScorer, evaluateRanking, rankPatents, writeTable } from '../../dist/index.js';
import { patents as synthetic, quiet, shuffled } from '../contract/synthetic.ts';
import { nuggets, scratchFolder } from '../support/helpers.ts';

const folder = scratchFolder();

/** Five years, in which the field grows threefold. Lithium's share rises and lead's falls, but both counts rise. */
const COUNTS = { lithium: [2, 5, 10, 17, 24], lead: [8, 10, 10, 8, 6].map((count, year) => count + 2 * year) };
const patents = Object.entries(COUNTS).flatMap(([word, counts]) =>
  counts.flatMap((count, year) =>
    Array.from({ length: count }, (_, at) => ({ id: `${word}-${year}-${at}`, year: 2000 + year, abstract: word })),
  ),
);
const ownTopics = patents.map(({ id, abstract }) => ({ id, topic: abstract }));
const wide = { ...quiet, window: 'rectangular' };
const rowOf = (ranked, id) => ranked.objects().find((row) => row.id === id);

/** Equations 6 and 7 in the middle year, under a window that covers all five. */
const partsOf = ([a, b, , d, e]) => ({ novelty: 2 / (a + b), influence: (d + e) / 2 });
const near = (parts) =>
  Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, expect.closeTo(value, 5)]));

describe('worked by hand', () => {
  test('levels follow counts, or with exposure shares', async () => {
    const lead = async (options) =>
      rowOf(await rankPatents(patents, { ...wide, method: 'BR', ownTopics, ...options }), 'lead-2-0');
    // Lead's counts are 8 12 14 14 14, and its shares 0.80 0.71 0.58 0.45 0.37.
    expect(await lead({})).toMatchObject(near(partsOf([1, 3, 3, 3, 3])));
    expect(await lead({ exposure: true })).toMatchObject(near(partsOf([3, 3, 2, 1, 1])));
    expect(await lead({ exposure: true, states: 2 })).toMatchObject(near(partsOf([2, 2, 2, 1, 1])));
  });

  test('without levels, a year is its count over the expected one, each plus three; words are such topics', async () => {
    const totals = COUNTS.lead.map((count, year) => count + COUNTS.lithium[year]);
    const parts = partsOf(COUNTS.lithium.map((count, year) => (count + 3) / ((totals[year] * 58) / 120 + 3)));
    for (const source of [{ ownTopics, states: 0 }, { topicsFrom: 'words' }]) {
      const ranked = await rankPatents(patents, { ...wide, exposure: true, ...source });
      expect(rowOf(ranked, 'lithium-2-0')).toMatchObject({ ...near(parts), topics: ['lithium'] });
    }
  });

  test('a mixed patent gets the sum of its topics, or their weighted mean, from a long or a wide table', async () => {
    const shares = patents.map(({ id, abstract }) => {
      const lithium = id === 'lead-2-0' ? 25 : abstract === 'lithium' ? 100 : 0;
      return { id, lithium, lead: 100 - lithium };
    });
    const long = shares.flatMap(({ id, ...own }) =>
      Object.entries(own).map(([topic, share]) => ({ id, topic, share })),
    );
    for (const table of [shares, long]) {
      for (const [weighted, ofLithium, ofLead] of [
        [false, 1, 1],
        [true, 0.25, 0.75],
      ]) {
        const ranked = await rankPatents(patents, { ...wide, ownTopics: table, states: 0, weighted });
        const [mixed, lithium, lead] = ['lead-2-0', 'lithium-2-0', 'lead-2-1'].map((id) => rowOf(ranked, id));
        const blend = (part) => ofLithium * lithium[part] + ofLead * lead[part];
        expect(mixed).toMatchObject(near({ novelty: blend('novelty'), score: blend('novelty') * blend('influence') }));
      }
    }
  });

  test('a patent that the table lacks has no score, and is counted', async () => {
    const ranked = await rankPatents(patents, { ...quiet, ownTopics: ownTopics.filter(({ id }) => id !== 'lead-2-0') });
    expect(rowOf(ranked, 'lead-2-0')).toMatchObject({ score: null, reason: 'your table gives it no topic' });
    expect(ranked.about.notices).toContainEqual(expect.stringMatching(/no topic to 1 patent /));
  });
});

test('a table of topics may have capitals, outliers, or only the topics that each patent has', async () => {
  const rank = async (table) => (await rankPatents(patents, { ...quiet, ownTopics: table })).objects();
  const [outlier, ...rest] = ownTopics;
  const expected = await rank(rest);
  const clustered = [{ ...outlier, topic: -1 }, ...rest].map(({ id, topic }) => ({
    id,
    Topic: topic,
    Probability: 0.9,
  }));
  expect(await rank(clustered)).toEqual(expected);
  expect(await rank(rest.map(({ id, topic }) => ({ id, Year: 2000, [topic]: 1 })))).toEqual(expected);
});

test('the command takes the repairs, and a file of topics', async () => {
  const [file, topics] = ['patents.csv', 'topics.csv'].map((name) => join(folder, name));
  await Promise.all([writeTable(patents, file), writeTable(ownTopics, topics)]);
  const { stdout } = nuggets([
    'rank',
    file,
    '--own-topics',
    topics,
    ...'--exposure --states 0 --format jsonl'.split(' '),
  ]);
  const expected = await rankPatents(patents, { ...quiet, ownTopics, exposure: true, states: 0 });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).score),
  ).toEqual(expected.array('score'));
});

test.each(['lda', 'areas', 'words'])(
  'with topics from %s, the order of rows changes nothing, and the settings give the ranking again',
  async (topicsFrom) => {
    const ranked = await rankPatents(synthetic, { ...quiet, topicsFrom, exposure: true, weighted: true, states: 0 });
    expect(new Set(ranked.array('score')).size).toBeGreaterThan(5);
    expect((await rankPatents(shuffled, { ...quiet, ...ranked.about.settings })).objects()).toEqual(ranked.objects());
  },
);

test('a grid names each repaired cell, judges it as its own ranking is judged, and leaves MGTF as it was', async () => {
  const judging = { ...quiet, resamples: 0 };
  const spearman = (table) =>
    table.objects().filter((row) => row.metric === 'spearman' && row.method.startsWith('MGTF'));
  const grid = { exposure: true, states: [2, 0], topicsFrom: ['lda', 'areas', 'words'], weighted: true };
  const evaluation = await ablate(synthetic, { ...judging, ...grid });
  const cells = spearman(evaluation);
  expect(cells.map(({ method }) => method.replace('MGTF + shares + weighted + ', ''))).toEqual(
    '2 states,no levels,2 states + areas,no levels + areas,words'.split(','),
  );
  for (const { method, value, exposure, states, weighted, topicsFrom } of cells) {
    const ranked = await rankPatents(synthetic, { ...quiet, exposure, states, weighted, topicsFrom });
    expect(spearman(await evaluateRanking(ranked, judging))).toMatchObject([{ method, value }]);
  }
  expect((await ablate(synthetic, { ...quiet, ...evaluation.about.settings })).objects()).toEqual(evaluation.objects());

  const [{ value }] = spearman(await ablate(synthetic, { ...judging, methods: ['MGTF'] }));
  const [first] = spearman(await ablate(synthetic, { ...judging, exposure: [false, true], weighted: [false, true] }));
  expect(first).toMatchObject({ method: 'MGTF', value, exposure: false });
});

test('the repairs share one fit of the topics', async () => {
  const countFits = async (options) => {
    let fits = 0;
    const onProgress = ({ step, finished }) => (fits += +(finished && step.startsWith('Fitting')));
    await ablate(synthetic, { ...quiet, resamples: 0, methods: ['BR'], onProgress, ...options });
    return fits;
  };
  const once = await countFits({});
  expect(once).toBeGreaterThan(0);
  expect(await countFits({ exposure: [false, true], weighted: [false, true], states: [0, 3] })).toBe(once);
});

test.each([
  [{ states: 1 }, /number of states/],
  [{ topicsFrom: 'words', states: 3 }, /too rare for levels/],
  [{ topicsFrom: 'words', seeds: [1, 2] }, /do not use `seeds`/],
  [{ topicsFrom: 'areas', alpha: 0.5 }, /do not use `alpha`/],
  [{ topicsFrom: 'table' }, /`ownTopics` goes with/],
  [{ topicsFrom: 'areas', ownTopics }, /`ownTopics` goes with/],
  [{ ownTopics: [{ id: 'a', cluster: 1 }] }, /needs rows with a "topic" column/],
  [{ ownTopics: [{ id: 'lead-2-0', topic: 1, share: -1 }] }, /share is at least 0/],
  [{ ownTopics: [{ row: 7, id: 'lead-2-0', a: 0.4, b: 0.6 }] }, /sum to 8, and "row" has most/],
  [{ ownTopics: [0.99, 0.01].map((gamma, topic) => ({ id: 'lead-2-0', topic, gamma })) }, /"gamma" holds their shares/],
])('%#: rankPatents and ablate refuse alike', async (options, message) => {
  const cited = patents.map((patent, at) => ({ ...patent, citations: at }));
  for (const call of [rankPatents, ablate])
    await expect(call(cited, { ...quiet, ...options })).rejects.toThrow(message);
});

test('what needs levels is refused without them', async () => {
  await expect(rankPatents(patents, { states: 0, filter: true })).rejects.toThrow(/no `filter`/);
  await expect(ablate(patents, { topicsFrom: 'words', filters: [true, false] })).rejects.toThrow(/no `filters`/);
  await expect(diagnosePaperScorer(patents, { states: 0 })).rejects.toThrow(/examines levels/);
});
