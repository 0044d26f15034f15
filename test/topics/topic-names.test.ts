import { expect, test } from '@jest/globals';
import { chooseNames } from '../../dist/topics/topic-names.js';

test('a topic is named by phrases that many of its patents have, and no two names begin alike', () => {
  const lists = [
    { 'optical relay': 5, memory: 30, 'memory cell': 20, bus: 15 },
    { mammogram: 7, memory: 40, detection: 25 },
    { fin: 8, roof: 7 },
    { rarity: 2 },
    {},
  ].map((own) => Object.entries(own).map(([text, hits]) => ({ text, hits })));
  expect(chooseNames(lists, [100, 100, 100, 2, 0])).toEqual(['memory, bus', 'detection, memory', 'fin, roof', '', '']);
});
