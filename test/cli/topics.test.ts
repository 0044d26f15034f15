import { expect, test } from '@jest/globals';
import { compareTopicModels, fitTopics, inferTopics } from '../../dist/index.js';
import { tableOfCommand } from '../contract/command.ts';
import { patents } from '../contract/synthetic.ts';

const quiet = { onNotice() {} };

test('--table quality is compareTopicModels', async () => {
  const table = tableOfCommand('topics', '--topics', '2,4', '--seeds', '1,2', '--table', 'quality');
  const expected = await compareTopicModels(patents, { ...quiet, topics: [2, 4], seeds: [1, 2] });
  expect(table.array('perplexity')).toEqual(expected.array('perplexity').map((value) => expect.closeTo(value, 3)));
});

test('--table shares is the wide table of inferTopics', async () => {
  const table = tableOfCommand('topics', '--topics', '3', '--table', 'shares');
  const model = await fitTopics(patents, { ...quiet, topics: 3 });
  const expected = await inferTopics(patents, { ...quiet, model, wide: true });
  expect(table.columnNames()).toEqual(['id', 'kind', 'domain', 'year', 'topic1', 'topic2', 'topic3']);
  expect(table.get('topic3', 5)).toBeCloseTo(expected.get('topic3', 5), 5);
});

test.each([
  [['--topics', '2,4'], 'add --table quality'],
  [['--table', 'quality', '--save', 'model.nuggets'], 'neither --save nor --weights'],
])('%j is refused', (flags, message) => expect(() => tableOfCommand('topics', ...flags)).toThrow(message));
