import { expect, test } from '@jest/globals';
import { sweepGibbsTask } from '../../dist/topics/gibbs.js';

const rising = (base, count) => (count === 0 ? 1 : (base + count - 1) * rising(base, count - 1));

test('the sampler visits assignments as often as the exact posterior of LDA says', () => {
  // Two documents, "a a b" and "b", and five topics, which leaves part of a row empty.
  const [words, documents] = [
    [0, 0, 1, 1],
    [0, 0, 0, 1],
  ];
  const lda = { termCount: 2, topicCount: 5, width: 8, alpha: 0.3, beta: 0.2 };
  const posterior = (topics) => {
    let weight = 1;
    for (let topic = 0; topic < 5; topic++) {
      const count = (of, wanted) => topics.filter((own, token) => own === topic && of[token] === wanted).length;
      for (const at of [0, 1]) weight *= rising(lda.beta, count(words, at)) * rising(lda.alpha, count(documents, at));
      weight /= rising(2 * lda.beta, count(words, 0) + count(words, 1));
    }
    return weight;
  };
  const states = Array.from({ length: 625 }, (_, state) =>
    [1, 5, 25, 125].map((place) => Math.floor(state / place) % 5),
  );
  const total = states.reduce((sum, topics) => sum + posterior(topics), 0);

  const shard = {
    starts: Uint32Array.of(0, 2, 3),
    terms: Uint32Array.of(0, 1, 1),
    counts: Uint32Array.of(2, 1, 1),
    lengths: Uint32Array.of(3, 1),
    tokenCount: 4,
  };
  const [model, change, memory] = [new Float32Array(16), new Float32Array(16), new Uint16Array(4).fill(0xffff)];
  const draws = [];
  for (let sweep = 0; sweep < 20_000; sweep++) {
    sweepGibbsTask.run({ lda, shard, model, change, memory, sweep, seed: sweep });
    change.forEach((amount, at) => (model[at] += amount));
    draws.push([...memory]);
  }
  const events = [
    (z) => z[0] === z[1],
    (z) => z[1] === z[2],
    (z) => z[2] === z[3],
    (z) => z[0] === z[3],
    ...[0, 1, 2, 3, 4].map((topic) => (z) => z[2] === topic),
  ];
  for (const event of events) {
    const exact = states.filter(event).reduce((sum, topics) => sum + posterior(topics), 0) / total;
    expect(Math.abs(draws.filter(event).length / draws.length - exact)).toBeLessThan(0.02);
  }
});
