import { expect, test } from '@jest/globals';
import { rankPatents } from '../../dist/index.js';
import { scorers } from '../../dist/ranking/scorers.js';
import { quiet, rankById, syntheticPatents } from './support.ts';

const field = syntheticPatents(120);
const ofOneYear = field.filter(({ year }) => year === 2005).slice(0, 3);
const only = (rows, patents) => Object.fromEntries(patents.map(({ id }) => [id, rows[id]]));
const length = (patents) => patents.array('abstract').map((text) => text.length);

test.each([...Object.keys(scorers), length])('%s ranks a portfolio as it would within its field', async (method) => {
  const expected = only(await rankById(field, { method }), ofOneYear);
  const partly = field.filter((patent) => patent !== ofOneYear[0]);
  expect(await rankById(ofOneYear, { method, reference: partly })).toEqual(expected);
});

test('one patent without a kind code counts once beside its record with one', async () => {
  const reference = field.map((patent) => ({ ...patent, kind: 'B2' }));
  expect(await rankById([field[5]], { reference })).toEqual(only(await rankById(field), [field[5]]));
});

test('a reference patent that merely has the same id is another patent', async () => {
  const mine = { ...syntheticPatents(6, { seed: 7 })[5], id: 'P18', title: 'Gadget' };
  const { mine: expected } = await rankById([{ ...mine, id: 'mine' }], { reference: field });
  expect((await rankById([mine], { reference: field })).P18.score).toBe(expected.score);
});

test('full texts get no advantage over a field of abstracts', async () => {
  const reference = field.filter((patent) => patent !== field[5]);
  const ranked = await rankPatents([{ ...field[5], description: field[9].abstract }], { ...quiet, reference });
  expect(ranked.get('score', 0)).toBe((await rankById(field)).P5.score);
  expect(ranked.about.notices).toEqual([expect.stringMatching(/Not read.*description/)]);
});

test('domains are matched by name where the names agree, and are otherwise one field', async () => {
  const reference = field.map((patent, at) => ({ ...patent, domain: at < 60 ? 'a' : 'b' }));
  const mine = { ...syntheticPatents(6, { seed: 7 })[5], id: 'mine' };
  const scoreOf = async (patent, against) => (await rankById([patent], { reference: against })).mine.score;
  expect(await scoreOf({ ...mine, domain: 'a' }, reference)).toBe(await scoreOf(mine, field.slice(0, 60)));
  expect(await scoreOf(mine, reference)).toBe(await scoreOf(mine, field));
  expect(await scoreOf({ ...mine, domain: 'ours' }, field)).toBe(await scoreOf(mine, field));
});

test('a year that the reference lacks gets a notice', async () => {
  const { about } = await rankPatents([{ ...field[5], id: 'new', year: 2020, date: null }], {
    ...quiet,
    reference: field,
  });
  expect(about.notices).toEqual([expect.stringMatching(/no patents of 2020/)]);
});

test('a patent counts once however the two sets spell its number', async () => {
  const reference = field.map((patent, at) => ({ ...patent, id: `US${7_000_000 + at}`, kind: 'B2' }));
  const { score, percentile } = (await rankById(reference)).US7000005;
  const ranked = await rankById([{ ...field[5], id: 'US 7,000,005 B2' }], { reference });
  expect(ranked['US 7,000,005 B2']).toMatchObject({ score, percentile, copyOf: null });
});
