import { createRandom } from '../../dist/compute/random.js';

const letters = (number) => number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));

/** Synthetic patents, each a 4:1 mix of two topics. Topic t has the words `t<letter>x…` to itself, by Zipf's law. */
export function plantTopics({ count, topics, length, seed = 1 }) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, at) => {
    const main = at % topics;
    const other = (main + 1 + Math.floor(random() * (topics - 1))) % topics;
    const words = Array.from({ length }, () => {
      return `t${letters(random() < 0.8 ? main : other)}x${letters(Math.floor(300 ** random()))}`;
    });
    return { id: `P${at}`, year: 2000 + Math.floor((12 * at) / count), abstract: words.join(' '), main };
  });
}

/** The planted topic that a word belongs to. */
export const plantedTopicOf = (word) => word.charCodeAt(1) - 97;
