import { expect, test } from '@jest/globals';
import { countSignatures, fitTopics, rankPatents } from '../../dist/index.js';
import { quiet, rankById, syntheticPatents } from '../ranking/support.ts';

const field = syntheticPatents(120);
const strays = [1900, 2025].map((year) => ({ ...field[7], id: `Y${year}`, year, date: null }));
const patents = [...field, ...strays];
const spanOf = (counts) => [Math.min(...counts.array('year')), Math.max(...counts.array('year'))];

test('stray years stay off the timeline and out of its counts, with a notice', async () => {
  const model = await fitTopics(patents, quiet);
  expect(spanOf(model.counts())).toEqual([2000, 2011]);
  expect(model.about.notices).toContainEqual(expect.stringMatching(/2000–2011.*Y1900 \(1900\), Y2025/));
  const signatures = model.signatures();
  expect(model.counts().objects()).toEqual((await countSignatures(field, { ...quiet, signatures })).objects());
});

test.each([{ preset: 'paper', sweeps: 4 }, { keepStrayYears: true }])(
  '%j keeps them, in every step',
  async (options) => {
    const model = await fitTopics(patents, { ...quiet, ...options });
    expect(spanOf(model.counts())).toEqual([1900, 2025]);
    expect(spanOf(await countSignatures(patents, { ...quiet, signatures: model.signatures() }))).toEqual([1900, 2025]);
  },
);

test.each(['default', 'BR', 'Arts'])('%s ranks the others as without them, and keeps their rows', async (method) => {
  const { Y1900, Y2025, ...others } = await rankById(patents, { method });
  expect(others).toEqual(await rankById(field, { method }));
  for (const row of [Y1900, Y2025])
    expect(row).toMatchObject({ score: null, reason: 'its year is far from all others' });
});

test('a ranking can keep them too', async () => {
  const ranked = await rankPatents(patents, { ...quiet, method: 'COA2', keepStrayYears: true });
  expect(ranked.array('score')).not.toContain(null);
});
