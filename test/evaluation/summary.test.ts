import { expect, test } from '@jest/globals';
import { summarizeEvaluation } from '../../dist/index.js';

test('a value has a true minus sign, unless it rounds to zero', () => {
  const rows = [-0.0004, -0.02].map((value, at) => ({ domain: 'all', metric: 'spearman', method: `m${at}`, value }));
  expect(summarizeEvaluation(rows).array('spearman')).toEqual(['0.000', '−0.020']);
});
