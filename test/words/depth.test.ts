import { expect, test } from '@jest/globals';
import { fitTopics, rankPatents } from '../../dist/index.js';
import { encodePatents } from '../../dist/words/encode-patents.js';

const text = (words) => 'rotor blade '.repeat(words / 2);

/** For each patent, the words that its domain reads of its title, abstract, claims and description. */
async function read(fieldsOf, options) {
  const patents = Array.from({ length: 40 }, (_, at) => ({ id: `p${at}`, title: text(2), ...fieldsOf(at) }));
  const { rows, documents } = (await encodePatents(patents, { onNotice() {}, ...options })).domain('all');
  return patents.map((_, row) => [...documents.fieldLengths.subarray(4 * rows.indexOf(row)).slice(0, 4)]);
}

const mixed = (at) => ({ abstract: text(40), description: at < 4 ? text(900) : null });

test('a field that few have is read for none', async () => {
  expect(await read(mixed)).toEqual(Array(40).fill([2, 40, 0, 0]));
  expect(await read((at) => ({ abstract: at < 4 ? text(40) : null }))).toEqual(Array(40).fill([2, 0, 0, 0]));
});

test.each([{ preset: 'paper' }, { equalTerms: false }, { fields: ['title', 'abstract', 'description'] }])(
  'it is read with %j',
  async (options) => expect((await read(mixed, options))[0]).toEqual([2, 40, 0, 900]),
);

test('a giant field is cut to a few times the usual length', async () => {
  const lengths = await read((at) => ({ description: text(at === 0 ? 100_000 : 300) }));
  expect(lengths.slice(0, 2)).toEqual([
    [2, 0, 0, 1024],
    [2, 0, 0, 300],
  ]);
});

test('the opening of the claims stands in for a missing abstract', async () => {
  const lengths = await read((at) => (at === 0 ? { claims: text(500) } : { abstract: text(40) }));
  expect(lengths).toEqual(Array(40).fill([2, 40, 0, 0]));
});

test('a model of full texts does not read the descriptions that few of the ranked patents have', async () => {
  const parts = ['rotor', 'blade', 'valve', 'piston', 'anode', 'cathode', 'lens'];
  const full = Array.from({ length: 120 }, (_, at) => ({
    id: `p${at}`,
    year: 2000 + (at % 10),
    abstract: `${parts[at % 7]} ${parts[at % 5]} part${at}`,
    description: `${parts[at % 3]} ${parts[at % 4]} `.repeat(20),
  }));
  const quiet = { onNotice() {} };
  const model = await fitTopics(full, { ...quiet, topics: 2 });
  const wordsRead = async (patents) => new Set((await rankPatents(patents, { ...quiet, model })).array('words'));
  expect(await wordsRead(full)).toEqual(new Set([43]));
  expect(await wordsRead(full.map((row, at) => (at < 12 ? row : { ...row, description: null })))).toEqual(new Set([3]));
});
