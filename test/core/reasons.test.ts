import { expect, test } from '@jest/globals';
import { readPatents } from '../../dist/index.js';
import { sharedData, testWithData } from '../support/helpers.ts';
import { field, listOf, quiet, rowOf } from './support.ts';

const about =
  (spelling) =>
  ({ abstract }) => ({
    title: `Motor with ${spelling}`,
    abstract: `The ${spelling} can float. The ${spelling} can spin. ${abstract}`,
  });

test('a phrase is counted in inventions, however it is spelled', async () => {
  const spellings = ['air foil journal', 'Air-Foil Journals', 'airfoil journal'];
  const later = Array.from({ length: 18 }, (_, at) => [300 + 13 * at, about(spellings[at % 3])]);
  const patents = field({
    200: about('air foil journal'),
    230: about('airfoil journals'),
    ...Object.fromEntries(later),
  });
  const list = await listOf([...patents, { ...patents[300], id: 'US9000001' }]);
  expect(rowOf(list, 200).why).toMatch(/he first of 20 to say 'air.?foil journal'/);
  expect(rowOf(list, 230).why).toMatch(/ne of the first 2 of 20 to say 'air.?foil journal'/);
  expect(rowOf(list, 200).why).toMatch(/followed closely in wording by \d+ inventions \(\d+ say 'air.?foil journal'/);
  expect(rowOf(list, 300 + 13 * 17).why).not.toMatch(/to say 'air/);
});

test('drafting language is no reason, however early, and nor are few citations', async () => {
  const stock = about('preferred upper end portion');
  const later = Array.from({ length: 18 }, (_, at) => [300 + 13 * at, stock]);
  const list = await listOf(
    field({ 200: (patent) => ({ ...stock(patent), citations: 3 }), ...Object.fromEntries(later) }),
  );
  expect(rowOf(list, 200).why).not.toMatch(/portion|upper|preferred|most among/);
});

testWithData('corpora')("claims to be early on real patents agree with a search of the file's text", async () => {
  const patents = (await readPatents(sharedData('corpora/neural-networks.jsonl.gz'), quiet)).objects();
  const list = await listOf(patents);
  const byId = new Map(patents.map((patent) => [patent.id, patent]));
  const claims = list
    .slice(0, 60)
    .flatMap((row) =>
      [...row.why.matchAll(/the first (?:(\d+) )?of (\d+) to say '([a-z -]+)'/gi)].map((claim) => [
        row,
        ...claim.slice(1),
      ]),
    );
  expect(claims.length).toBeGreaterThan(20);
  for (const [row, place = 1, users, phrase] of claims) {
    const pattern = new RegExp(
      `\\b${[...phrase.replace(/[ -]/g, '')].join('s?[ -]?').replace(/y$/, '(y|ie)')}(e?s)?\\b`,
      'i',
    );
    const firstUse = ({ members }) =>
      members.map((id) => byId.get(id)).find(({ title, abstract }) => pattern.test(`${title}. ${abstract}`))?.date;
    const dates = list.map(firstUse).filter(Boolean);
    const found = { phrase, place: dates.filter((date) => date <= firstUse(row)).length, users: dates.length };
    expect(found).toEqual({ phrase, place: Number(place), users: Number(users) });
  }
});
