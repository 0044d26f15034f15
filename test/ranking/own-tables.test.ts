import { expect, test } from '@jest/globals';
import { evaluateRanking, scorePatents, scoreTopics } from '../../dist/index.js';
import { quiet } from './support.ts';

const levels = [1, 1, 3, 2, 1].map((level, at) => ({ topic: 1, year: 2000 + at, level }));
const within = (domain, rows) => rows.map((row) => ({ ...row, domain }));

test('verdicts without a domain filter the only domain, and are refused for several', async () => {
  const verdicts = [{ topic: 1, verdict: 'jittering' }];
  expect((await scoreTopics(within('a', levels), { verdicts })).get('novelty', 2)).toBe(0);
  await expect(scoreTopics([...within('a', levels), ...within('b', levels)], { verdicts })).rejects.toThrow(/"domain"/);
});

test('topic scores without a domain score the only domain', async () => {
  const topicScores = await scoreTopics(levels);
  const scored = await scorePatents([{ id: 'x', domain: 'all', year: 2002, topic: 1, share: 1 }], { topicScores });
  expect(scored.get('score', 0)).toBeCloseTo(topicScores.get('novelty', 2) * topicScores.get('influence', 2), 3);
});

const ranking = Array.from({ length: 60 }, (_, at) => ({
  id: `P${at}`,
  year: 2000 + (at % 3),
  score: at,
  citations: at,
}));
const evaluate = async (rows) => (await evaluateRanking(rows, { ...quiet, resamples: 0 })).objects();

test('a ranking with a repeated patent or a negative count is refused', async () => {
  await expect(evaluate([...ranking, ranking[4]])).rejects.toThrow(/"P4" twice/);
  await expect(evaluate(ranking.with(4, { ...ranking[4], citations: -1 }))).rejects.toThrow(/P4 has -1 citations/);
});

test('a blank count and a domain of NaN are missing', async () => {
  const changed = (cells) => evaluate(ranking.with(40, { ...ranking[40], ...cells }));
  expect(await changed({ citations: ' ', domain: NaN })).toEqual(await changed({ citations: null }));
});
