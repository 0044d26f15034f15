import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createRandom, shuffle } from '../../dist/compute/random.js';
import { startRun } from '../../dist/run/run.js';
import { encodePatents } from '../../dist/words/encode-patents.js';
import { inventionsOf } from '../../dist/words/inventions.js';
import { fileWriter, jsonLines, quiet, read } from '../reading/support.ts';

const file = fileWriter();

/** Synthetic text of made-up words, different for each seed. */
function prose(seed, length = 60) {
  const random = createRandom(seed);
  return Array.from({ length }, () => `term${Math.floor(5000 * random())}x`).join(' of the ');
}
const about = (title, seed, length) => ({ title, abstract: `A ${title} has ${prose(seed, length)}.` });
const dated = (records) => records.map((record, at) => ({ id: `r${at}`, year: 2000 + at, ...record }));

/** The ids of each invention's records, checked against what the reader keeps. */
async function groupsOf(records, options = {}) {
  const path = file('records.jsonl', jsonLines(records));
  const domain = (await encodePatents(await read(path), { ...quiet, ...options })).domain('all');
  const { groups } = await inventionsOf(domain, startRun(options));
  const members = new Map();
  groups.forEach((group, at) => members.set(group, [...(members.get(group) ?? []), domain.patents[at].id]));
  const kept = (await read(path, { onePerInvention: true, ...options })).array('id');
  for (const ids of members.values()) expect(kept.filter((id) => ids.includes(id))).toHaveLength(1);
  return [...members.values()].map((ids) => ids.sort().join(' ')).sort();
}

const PUMP = about('vane pump', 1);
const LONG_TITLE = 'Apparatus for sorting living cells in a stream of magnetic liquid';
const FILED = { assignee: 'Acme', filingDate: '1999-05-06' };
const FORM = `This summary is supplied to comply with rules that let a searcher quickly ascertain the subject matter. It is
  submitted with the understanding that nobody will interpret or limit the scope or meaning of any claim by it. Readers
  should consult the printed document, its drawings and the official register, which the publisher keeps open daily.`;
const TITLES = ['Vane pump', 'Desk lamp', 'Chain saw', 'Gas oven'];
const SOYBEAN = `The invention relates to a soybean variety, to its seeds, plants, plant parts and tissue cultures, and to
  methods of crossing it with itself or another variety to produce hybrid progeny with added transgenes and traits.`;

const ONE = {
  'two families with one title and abstract': ['1', '2'].map((family) => ({ ...PUMP, family })),
  'titles in the plural over an abstract in the singular': ['Vanes', 'Pumps', 'Vanes for pumps'].map((title) => ({
    ...PUMP,
    title,
  })),
  'one family': [
    { ...about('fan', 2), family: '0042' },
    { ...PUMP, family: 42 },
  ],
  'an application and its grant': [
    { id: 'US20030000001A1', ...about('fan', 2), application: '10/000,001' },
    { id: 'US7000001B2', ...PUMP, application: 'US10000001' },
  ],
  'one number in two kinds': [
    { id: 'EP1000002A1', ...about('fan', 2) },
    { id: 'EP 1000002 B1', ...PUMP },
  ],
  'a continuation with a new title and owner': [
    { ...PUMP, assignee: 'Acme' },
    { ...PUMP, title: 'Priming', assignee: 'Beta' },
  ],
  'a short abstract and its title, after a sale': ['Acme', 'Beta'].map((assignee) => ({
    ...about('vane pump', 1, 4),
    assignee,
  })),
  'a long title with stock words added': [LONG_TITLE, `Improved systems and methods for ${LONG_TITLE}`].map(
    (title) => ({ title, assignee: 'Acme' }),
  ),
  'an amended abstract': [PUMP, { ...PUMP, abstract: `${PUMP.abstract} It also primes itself when dry.` }],
  'an abstract with markup': [PUMP, { ...PUMP, abstract: `<p>${PUMP.abstract.replaceAll(' ', '&nbsp;')}</p>` }],
  'a record with more fields': [PUMP, { ...PUMP, claims: prose(3), description: prose(4, 900) }],
  'a divisional with the same description': [
    { ...PUMP, description: `A vane pump and fan. ${prose(4, 900)}` },
    { ...about('fan', 2), description: `A vane pump and fan. ${prose(4, 900)}` },
  ],
  'a long title with a half-rewritten abstract': [
    about(LONG_TITLE, 5),
    { title: LONG_TITLE, abstract: `${about(LONG_TITLE, 5, 35).abstract} ${prose(6, 30)}` },
  ],
  'one title, assignee and filing date in several offices': ['US9000001B2', 'EP2000001A1', 'WO2000012345A1'].map(
    (id, at) => ({ id, ...about('Drone', at + 7), ...FILED }),
  ),
};

const SEVERAL = {
  'two families drafted from one abstract': [
    { ...PUMP, family: '1' },
    { ...PUMP, title: 'Vane seal', family: '2' },
  ],
  'near copies that each are a family of one': ['kinase', 'reductase'].map((gene) => ({
    ...about(`peony ${gene} gene`, 7),
    assignee: 'Acme',
    familySize: 1,
  })),
  'a generic title': ['Acme', 'Beta', null, null].map((assignee) => ({ title: 'Unmanned aerial vehicle', assignee })),
  'a generic title filed twice in a day': ['US9000001B2', 'US9000002B2'].map((id, at) => ({
    id,
    ...about('Display', at),
    ...FILED,
  })),
  'a generic title filed on one day by two companies': [
    { id: 'US9000001B2', title: 'Drone', ...FILED },
    { id: 'CN100000001A', title: 'Drone', ...FILED, assignee: 'Beta' },
  ],
  'a long title on two grants that are each a family of one': ['CN2000001Y', 'CN2000002Y'].map((id) => ({
    id,
    title: LONG_TITLE,
    ...FILED,
    familySize: 1,
  })),
  'placeholders for numbers': ['N/A', '-', '0', '-1', 'None', '2.01E+11', 'pending', '000000'].flatMap((text, at) =>
    [0, 1].map((copy) => ({ ...about('pump', 2 * at + copy), family: text, application: text })),
  ),
  'one application number in two offices': ['US9000001', 'JP9000002'].map((id, at) => ({
    id,
    ...about('pump', at),
    application: '10000001',
  })),
  'a form for an abstract': TITLES.map((title) => ({ title, abstract: FORM })),
  'a form that has the words "method" and "apparatus" of its titles': TITLES.map((title) => ({
    title: `${title} method and apparatus`,
    abstract: `A method and apparatus. ${FORM}`,
  })),
  'a form that names the subject of many owners': TITLES.map((title) => ({
    title: `Electric motor ${title}`,
    assignee: title,
    abstract: `An electric motor. ${FORM}`,
  })),
  'a form of one owner': TITLES.map((title) => ({ title, abstract: FORM, assignee: 'Acme' })),
  'a form under one generic title': ['Acme', 'Beta', 'Gamma'].map((assignee) => ({
    title: 'Pump',
    abstract: FORM,
    assignee,
  })),
  'plant varieties': ['01051034', '01059528'].map((code) => ({
    title: `Soybean variety ${code}`,
    abstract: SOYBEAN,
    assignee: 'Acme',
  })),
  'designs with the same list of drawings': ['USD700001', 'USD700002'].map((id) => ({
    id,
    title: 'Chair',
    description: `A chair ${prose(9)}`,
  })),
  'near copies that the source puts in different families': [
    { ...PUMP, family: '1' },
    { ...PUMP, abstract: `${PUMP.abstract} Its vanes are ceramic.`, family: '2' },
  ],
};

test.each(Object.entries(ONE))('one invention: %s', async (_, records) => {
  expect(await groupsOf(dated(records))).toHaveLength(1);
});

test.each(Object.entries(SEVERAL))('different inventions: %s', async (_, records) => {
  expect(await groupsOf(dated(records))).toHaveLength(records.length);
});

test('the original is the earliest record with words, and a record without any still has its group', async () => {
  const records = dated([{ title: '-' }, PUMP, about('fan', 2)].map((record) => ({ ...record, family: 7 })));
  const domain = (await encodePatents(records, quiet)).domain('all');
  const found = await inventionsOf(domain, startRun());
  expect([[...found.originals], [...found.groups]]).toEqual([
    [-1, 1, 1],
    [1, 1, 1],
  ]);
  expect(await inventionsOf(domain, startRun())).toBe(found);
});

test('stock words in a title do not change which record of one day is the original', async () => {
  for (const title of ['Vane pump', 'Improved vane pump systems, methods, devices and kits']) {
    const records = [
      { ...PUMP, id: 'a', title, year: 2000 },
      { ...PUMP, id: 'b', year: 2000 },
    ];
    const domain = (await encodePatents(records, quiet)).domain('all');
    const { originals } = await inventionsOf(domain, startRun({}));
    expect([...originals].map((at) => domain.patents[at].id)).toEqual(['a', 'a']);
  }
});

test('planted families are found in any row order, on any number of threads, and the same records are kept', async () => {
  const records = Array.from({ length: 120 }, (_, at) => {
    const { title, abstract } = about('vane pump', at % 40);
    return { id: `r${at}`, year: 2000, title, abstract: `${abstract} ${prose(1000 + at, at % 4)}` };
  });
  const planted = records.slice(0, 40).map((_, at) => [`r${at}`, `r${at + 40}`, `r${at + 80}`].sort().join(' '));
  const keptOf = async (rows) =>
    (await read(file('order.jsonl', jsonLines(rows)), { onePerInvention: true })).array('id').toSorted();
  const kept = await keptOf(records);
  const holds = fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 2 }), async (seed, threads) => {
    const rows = shuffle([...records], createRandom(seed));
    expect(await groupsOf(rows, { threads })).toEqual(planted.toSorted());
    expect(await keptOf(rows)).toEqual(kept);
  });
  await fc.assert(holds, { numRuns: 4, seed: 1 });
});
