import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { findSimilar, InputError, readPatents } from '../../dist/index.js';
import { buildSearch } from '../../dist/search/text-search.js';
import { quiet, syntheticPatents } from '../ranking/support.ts';
import { nuggets, scratchFolder, sharedData, testWithData } from '../support/helpers.ts';

const COOLING = 'A heat pipe cools the lithium battery pack of an electric vehicle through a graphite fin.';
/** Synthetic. */
const PATENTS = [
  { id: 'US7000001', year: 2001, title: 'Battery cooling', abstract: COOLING },
  { id: 'US7000002', year: 2004, title: 'Battery cooling', abstract: COOLING },
  { id: 'US7000003', date: '2003-05-01', title: 'Chiller', abstract: 'A heat pipe and a fan cool a battery pack.' },
  { id: 'US7000004', date: '2003-09-01', title: 'Housing', abstract: 'A steel housing seals the battery pack.' },
  { id: 'US7000005', year: 2003, title: 'Charger', abstract: 'A charger with a rectifier charges a battery.' },
  { id: 'US7000006', title: 'Anode', abstract: 'A zeolite binder holds the anode of a battery.' },
  { id: 'US7000007', year: 2005, title: 'Lens', abstract: 'An optical fiber is polarized by a colored prism.' },
  { id: 'US7000008', year: 2005, title: 'The' },
];

const search = async (options, patents = PATENTS) => (await findSimilar(patents, { ...quiet, ...options })).objects();
const idsOf = async (options, patents) => (await search(options, patents)).map(({ id }) => id);

test('a text finds each invention once, closest first, with the phrases that they share', async () => {
  const hits = await search({ text: 'heat pipe for a lithium battery pack' });
  expect(hits.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5]);
  expect(hits[0]).toMatchObject({ id: 'US7000001', title: 'Battery cooling', year: 2001 });
  expect(hits[0].members).toEqual(['US7000001', 'US7000002']);
  expect(hits[0].shared.toSorted()).toEqual(['heat pipe', 'lithium battery pack']);
  expect(hits[1].id).toBe('US7000003');
  const similarities = hits.map(({ similarity }) => similarity);
  expect(similarities).toEqual(similarities.toSorted((a, b) => b - a));
  expect(similarities.every((similarity) => similarity > 0 && similarity < 1)).toBe(true);
});

test('a copy has the similarity 1, and words that the field lacks lower it', async () => {
  const similarityOf = async (abstract) =>
    (await search({ queries: [{ ...PATENTS[0], id: 'mine', abstract }] }))[0].similarity;
  expect(await similarityOf(COOLING)).toBe(1);
  expect(await similarityOf(`${COOLING} Bananas, walnuts, cinnamon and yeast make a loaf.`)).toBeLessThan(0.85);
});

test('a rare keyword counts for more than a common one that is repeated', async () => {
  const loud = { id: 'loud', title: 'Battery', abstract: 'A battery beside a battery holds a battery.' };
  expect((await idsOf({ text: 'zeolite battery' }, [...PATENTS, loud]))[0]).toBe('US7000006');
});

test('a text with all the keywords beats one that has two of them as a phrase', async () => {
  const patents = [
    ...syntheticPatents(60),
    ...['fan', 'duct'].map((word) => ({ id: word, abstract: `A zeolite binder for a ${word}.` })),
    ...'lens gear seal coil pump valve rotor shaft'
      .split(' ')
      .map((word) => ({ id: word, abstract: `An anode beside a ${word}.` })),
    { id: 'all', abstract: 'A binder holds graphite, nickel, cobalt, copper and zeolite on an anode.' },
  ];
  expect((await idsOf({ text: 'anode with a zeolite binder' }, patents))[0]).toBe('all');
});

test.each(['fibres', 'polarising', 'colour'])('%s finds its American spelling', async (text) => {
  expect(await idsOf({ text })).toEqual(['US7000007']);
});

test('a patent does not find its own invention, however it is asked for', async () => {
  const liked = await search({ like: 'US 7,000,002' });
  expect(liked.map(({ id }) => id).toSorted()).toEqual(['US7000003', 'US7000004', 'US7000005', 'US7000006']);
  expect(await search({ queries: [PATENTS[1]] })).toEqual(liked);
  expect((await search({ all: true })).filter(({ query }) => query === 'US7000002')).toEqual(liked);
});

test("a query that shares only a row's number with a patent can find it", async () => {
  const numbered = PATENTS.map((patent, at) => ({ ...patent, id: `${at + 1}` }));
  expect(await idsOf({ queries: [{ id: '7', text: 'prism for sunlight in a greenhouse' }] }, numbered)).toEqual(['7']);
  expect(await idsOf({ queries: [numbered[6]] }, numbered)).toEqual([]);
});

test.each([{ family: '41234567' }, { application: '10/123456' }])(
  'a query with its %j is that invention',
  async (link) => {
    const patents = PATENTS.map((patent) => (patent.id === 'US7000003' ? { ...patent, ...link } : patent));
    const grant = { id: 'US7999999', year: 2006, abstract: 'A fan beside a heat pipe.' };
    expect(await idsOf({ queries: [grant], earlier: true }, patents)).toContain('US7000003');
    expect(await idsOf({ queries: [{ ...grant, ...link }], earlier: true }, patents)).toEqual(['US7000001']);
  },
);

test('queries without ids are named by their rows', async () => {
  const hits = await search({ queries: [{ text: 'zeolite' }, { text: 'prism' }] });
  expect(hits.map(({ query, id }) => `${query}: ${id}`)).toEqual(['row 1: US7000006', 'row 2: US7000007']);
});

test("a query never takes the vector of a patent that only shares its row's number", async () => {
  const options = { queries: [{ id: '1', text: 'rotor blade' }], embeddings: [{ id: '1', vector: [1, 0] }] };
  await expect(search(options, [{ id: '1', text: 'heat pipe' }])).rejects.toThrow(/a different patent/);
});

test.each([
  ['US7000004', ['US7000001', 'US7000003']],
  ['US7000005', ['US7000001']],
  ['US7000002', ['US7000003', 'US7000004', 'US7000005']],
  ['US7000001', []],
])('the earlier hits of %s are surely earlier', async (like, ids) => {
  expect((await idsOf({ like, earlier: true })).toSorted()).toEqual(ids);
});

test('it tells of queries without hits, and of patents without a year', async () => {
  const { noticeData } = (await findSimilar(PATENTS, { ...quiet, all: true, earlier: true })).about;
  expect(Object.fromEntries(noticeData.map(({ code, values }) => [code, values]))).toMatchObject({
    'undated-not-searched': { count: 1 },
    'queries-without-hits': { ids: ['US7000001', 'US7000006', 'US7000007', 'US7000008'] },
  });
});

test('any text of a family finds it, and its many texts leave room for others', async () => {
  const patents = syntheticPatents(400).map((patent, at) => (at < 200 ? { ...patent, family: '555' } : patent));
  const hits = await search({ queries: [{ ...patents[150], id: 'mine' }], top: 30 }, patents);
  expect(hits[0]).toMatchObject({ id: 'P150', similarity: 1 });
  expect(hits[0].members.length).toBeGreaterThan(1);
  expect(new Set(hits.map(({ members }) => members[0])).size).toBe(30);
});

test('it searches across domains, and in a file of one patent', async () => {
  const spread = PATENTS.map((patent, at) => ({ ...patent, domain: `field ${at % 3}` }));
  expect(await search({ all: true }, spread)).toEqual(await search({ all: true }));
  expect(await idsOf({ text: 'battery' }, [PATENTS[0]])).toEqual(['US7000001']);
  expect(await idsOf({ all: true }, [PATENTS[0]])).toEqual([]);
});

test('neither the order of rows nor the threads change a result, and its settings give it again', async () => {
  const patents = syntheticPatents(300);
  const first = await findSimilar(patents, { ...quiet, like: ['P5', 'P17'], earlier: true, threads: 1 });
  expect(first.numRows()).toBe(20);
  expect(await search({ ...first.about.settings, threads: 2 }, patents.toReversed())).toEqual(first.objects());
  expect(await search({ ...first.about.settings, search: 'approximate' }, patents)).toHaveLength(20);
});

test('hits are on the planted subject of their query', async () => {
  const patents = syntheticPatents(300);
  const subjects = new Map(patents.map(({ id, abstract }) => [id, /sub\d/.exec(abstract)[0]]));
  const hits = await search({ all: true, top: 5 }, patents);
  expect(hits).toHaveLength(1500);
  expect(hits.filter(({ query, id }) => subjects.get(query) !== subjects.get(id))).toEqual([]);
});

test.each([
  [{}, /just one of/],
  [{ text: 'fan', like: 'US7000001' }, /just one of/],
  [{ text: ' ' }, /is empty/],
  [{ text: 'of the' }, /no usable words/],
  [{ text: 'fan', earlier: true }, /needs a date/],
  [{ queries: [{ id: 'q', text: 'fan' }], earlier: true }, /no query has one/],
  [{ queries: [{ idea: 'fan' }] }, /needs a header/],
  [{ like: 'US9' }, /no patent US9/],
  [{ like: 'US7000008' }, /no usable words/],
])('%j is refused', async (options, message) => {
  const error = await search(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('the search for a web page gives the same similarities where the words are the same', async () => {
  const patents = syntheticPatents(120);
  const page = await buildSearch(patents.map(({ title, abstract }) => ({ title, text: abstract, phrases: [] })));
  const expected = await search({ like: 'P3', top: 120 }, patents);
  const hits = page.similar(3, 5);
  expect(`P${hits[0].position}`).toBe(expected[0].id);
  for (const { position, similarity } of hits) {
    expect(Math.abs(similarity - expected.find(({ id }) => id === `P${position}`).similarity)).toBeLessThan(0.03);
  }
  const texts = PATENTS.map(({ title, abstract }) => ({ title, text: abstract, phrases: ['heat pipe'] }));
  const [hit] = (await buildSearch(texts)).similar('Heat pipes', 1, (position) => position > 1);
  expect(hit).toMatchObject({ position: 2, shared: ['heat pipe'] });
});

describe('nuggets search', () => {
  const folder = scratchFolder();
  const [patents, queries] = ['patents.json', 'queries.csv'].map((name) => join(folder, name));
  writeFileSync(patents, JSON.stringify(PATENTS));
  writeFileSync(queries, 'id,text\nidea 1,zeolite anode\nidea 2,optical prism\n');

  test('takes a plain table of queries, and never writes over it', () => {
    const [header, ...rows] = nuggets(['search', patents, '--queries', queries, '--top', '1'])
      .stdout.trim()
      .split('\n');
    expect(header).toMatch(/^query,rank,id,similarity,title,year,shared/);
    expect(rows.map((row) => row.split(',', 3).join())).toEqual(['idea 1,1,US7000006', 'idea 2,1,US7000007']);
    expect(nuggets(['search', patents, '--queries', queries, '--out', queries]).stderr).toMatch(/is an input/);
  });

  test('takes queries without ids', () => {
    const path = join(folder, 'bare.csv');
    writeFileSync(path, 'text\nzeolite\n');
    expect(nuggets(['search', patents, '--queries', path]).stdout).toMatch(/\nrow 1,1,US7000006/);
  });

  test('dates the queries by the same event as the patents', () => {
    const [dated, asked] = ['dated.csv', 'asked.csv'].map((name) => join(folder, name));
    const header = 'id,abstract,date,filing date\n';
    writeFileSync(dated, `${header}before,a heat pipe,2016-01-01,2009-01-01\nafter,a pipe,2014-01-01,2012-01-01\n`);
    writeFileSync(asked, `${header}ours,a copper heat pipe,2015-01-01,2010-01-01\n`);
    const { stdout } = nuggets(['search', dated, '--queries', asked, '--earlier', '--year-of', 'filing']);
    expect(stdout.match(/^ours,\d+,\w+/gm)).toEqual(['ours,1,before']);
  });
});

testWithData('corpora/ev.jsonl.gz')('20 hits hold 0.42 of the earlier patents that a patent of ev cites', async () => {
  const patents = (await readPatents(sharedData('corpora/ev.jsonl.gz'), quiet)).objects();
  const years = new Map(patents.map(({ id, year }) => [id, year]));
  const cited = new Map(
    patents
      .map(({ id, year, references }) => [id, (references ?? []).filter((other) => years.get(other) < year)])
      .filter(([, ids]) => ids.length > 0),
  );
  const texts = patents.map(({ id, year, abstract }) => ({ id, year, abstract }));
  const hits = await search({ like: [...cited.keys()], earlier: true, top: 20 }, texts);
  const found = hits.reduce((sum, { query, id }) => sum + cited.get(query).includes(id) / cited.get(query).length, 0);
  expect(found / cited.size).toBeGreaterThan(0.42);
});
