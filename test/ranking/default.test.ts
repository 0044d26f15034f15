import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { createRandom, shuffle } from '../../dist/compute/random.js';
import { openPatents, samplePath, sampleTruthPath } from '../../dist/index.js';
import { measureCitability } from '../../dist/ranking/default/citability.js';
import { columnOf, rankById, syntheticPatents } from './support.ts';

const field = syntheticPatents(240);
const IDEA = 'graphene anode, lithium plating. '.repeat(3);

const [{ abstract: filler }] = syntheticPatents(1, { seed: 3 });
const pioneer = { id: 'pioneer', year: 2003, date: '2003-05-05', title: 'Widget', abstract: IDEA + filler };

/** A pioneer in 2003, whose idea every fifth patent from 2005 takes up, and a patent of new words that nobody uses. */
const planted = [
  ...field.map((patent, at) =>
    patent.year >= 2005 && at % 5 === 0 ? { ...patent, abstract: `${IDEA}${patent.abstract}` } : patent,
  ),
  pioneer,
  { id: 'oddity', year: 2003, title: 'Widget', abstract: 'zither plectrum walnut inlay any1' },
];
const takesUp = (id) => planted.find((patent) => patent.id === id).abstract.includes(IDEA);

test('a planted pioneer is in the top tenth of its year, and the explanation names its idea and its followers', async () => {
  const rows = await rankById(planted);
  expect(rows.pioneer.percentile).toBeGreaterThan(0.9);
  expect(rows.pioneer.earlyTerms.slice(0, 2).sort()).toEqual(['graphene anode', 'lithium plating']);
  expect(rows.pioneer.earlyTerms).not.toContain('graphene');
  expect(rows.pioneer.closestLater.some(takesUp)).toBe(true);
  expect(rows.oddity.novelty).toBeGreaterThan(2);
  expect(rows.oddity.influence).toBeLessThan(-2);
  for (const row of Object.values(rows)) {
    for (const id of row.closestEarlier) expect(rows[id].year).toBeLessThanOrEqual(row.year);
    for (const id of row.closestLater) expect(rows[id].year).toBeGreaterThanOrEqual(row.year);
  }
});

test('the first and last years are scored too, and marked', async () => {
  const rows = Object.values(await rankById(field.map((patent) => ({ ...patent, date: null }))));
  for (const row of rows) {
    expect([row.score, row.novelty, row.influence].every(Number.isFinite)).toBe(true);
    expect(row).toMatchObject({ shortHistory: row.year < 2003, shortFuture: row.year > 2008, reason: null });
  }
  const distinctIn = (year) => new Set(rows.filter((row) => row.year === year).map(({ score }) => score)).size;
  expect([distinctIn(2000), distinctIn(2011)]).toEqual([20, 20]);
});

test('ids, row order, citations and threads change no score', async () => {
  const patents = [...planted, { ...pioneer, id: 'twin' }];
  const rename = (id) => [...id].reverse().join('');
  const disguised = patents.map((patent, at) => ({ ...patent, id: rename(patent.id), citations: at }));
  const expected = await rankById(patents, { threads: 1 });
  const rows = await rankById(shuffle(disguised, createRandom(3)), { threads: 2 });
  for (const { id } of patents) expect(rows[rename(id)].score).toBe(expected[id].score);
});

test.each([
  ['the same text', {}],
  ['an amended abstract', { abstract: pioneer.abstract.replace(/\S+$/, 'amended wording') }],
  [
    'the same abstract, a new title and claims',
    {
      title: 'Cell',
      claims: syntheticPatents(3, { seed: 9 })
        .map(({ abstract }) => abstract)
        .join(' '),
    },
  ],
])('a later record with %s is neither a follower nor prior art, and moves no other score', async (_, changes) => {
  const before = await rankById(planted);
  const { grant, ...after } = await rankById([
    ...planted,
    { ...pioneer, id: 'grant', year: 2006, date: null, ...changes },
  ]);
  expect(grant).toMatchObject({ copyOf: 'pioneer', score: after.pioneer.score });
  expect(grant.closestEarlier).not.toContain('pioneer');
  expect(columnOf(after, 'followers')).toEqual(columnOf(before, 'followers'));
  expect(columnOf(after, 'closestLater')).toEqual(columnOf(before, 'closestLater'));
  for (const id of Object.keys(before)) expect(after[id].score).toBeCloseTo(before[id].score, 5);
});

test('a shared placeholder or a shared subject makes no copy', async () => {
  const rows = await rankById(
    field.map((patent) => ({ ...patent, abstract: 'Not available', claims: patent.abstract })),
  );
  expect(Object.values(rows).filter(({ copyOf }) => copyOf !== null)).toEqual([]);
});

test('a domain of one text, repeated, ties', async () => {
  const rows = await rankById(
    field.slice(0, 24).map((patent) => ({ ...patent, abstract: 'laser diode pump crystal' })),
  );
  expect(new Set(Object.values(rows).map(({ score }) => score))).toEqual(new Set([0]));
});

const changing = (patents, isChanged, change) =>
  patents.map((patent, at) => (isChanged(at) ? { ...patent, ...change(patent, at) } : patent));
const meanPercentile = (rows, patents) =>
  patents.reduce((sum, { id }) => sum + rows[id].percentile, 0) / patents.length;
const everyTenth = (at) => at % 10 === 3;

const large = syntheticPatents(1300, { years: 13 }).map((patent) => ({
  ...patent,
  title: patent.abstract.split(' ').slice(0, 4).join(' '),
}));
/** Every seventh has the title and the owner of the one before, and so may be taken for its copy. */
const titles = large.map(({ id, year, date }, at) => {
  const source = at % 7 === 3 ? at - 1 : at;
  return { id, year, date, assignee: `Firm ${source}`, title: large[source].abstract.split(' ', 8).join(' ') };
});

test.each([
  ['abstracts', large],
  ['titles alone', titles],
])('stock words in a title move no score, among %s', async (_, patents) => {
  const wordings = [
    (title) => `${title} apparatus, system, and method`,
    (title) => `${title} and methods of use thereof`,
    (title) => `Improved device for ${title}`,
    (title) => `${title}, compositions, kits and processes for making and using the same`,
    (title) => `${title}, computer program product and non-transitory computer-readable storage medium`,
  ];
  const before = await rankById(patents);
  const reworded = changing(patents, everyTenth, ({ title }, at) => ({ title: wordings[((at - 3) / 10) % 5](title) }));
  const after = await rankById(reworded);
  for (const { id } of patents) expect(after[id].score).toBeCloseTo(before[id].score, 4);
});

test('patents with only a title, among abstracts, land near the middle and not at the top', async () => {
  const rows = await rankById(changing(large, everyTenth, () => ({ abstract: null })));
  const bare = large.filter((_, at) => everyTenth(at));
  expect(Math.abs(meanPercentile(rows, bare) - 0.5)).toBeLessThan(0.03);
  expect(Math.max(...bare.map(({ id }) => rows[id].percentile))).toBeLessThan(0.95);
});

test.each([
  ["other patents' text", (at) => [5, 18, 31].map((step) => large[(at + step) % large.length].abstract).join(' ')],
  [
    'one boilerplate',
    () =>
      syntheticPatents(2, { seed: 5 })
        .flatMap(({ abstract }) => abstract.split(' ', 26))
        .join(' '),
  ],
])('padding with %s does not lift a patent', async (_, padding) => {
  const padded = changing(large, everyTenth, ({ abstract }, at) => ({ abstract: `${abstract} ${padding(at)}` }));
  const changed = large.filter((_, at) => everyTenth(at));
  expect(meanPercentile(await rankById(padded), changed)).toBeLessThan(
    meanPercentile(await rankById(large), changed) + 0.04,
  );
});

test('a description longer than the usual one changes no score', async () => {
  const others = syntheticPatents(2 * field.length, { seed: 8 }).map(({ abstract }) => abstract);
  const described = field.map((patent, at) => ({ ...patent, description: `${others[2 * at]} ${others[2 * at + 1]}` }));
  const longer = changing(described, everyTenth, ({ description }, at) => ({
    description: `${description} ${others[at]}`,
  }));
  const [before, after] = [await rankById(described), await rankById(longer)];
  for (const { id } of field) expect(after[id].score).toBeCloseTo(before[id].score, 4);
});

test('luck does not put the last two years at the top, though they have half of the patents', async () => {
  const crowded = syntheticPatents(1200, { years: 20 }).map((patent) => ({
    ...patent,
    year: patent.year < 2010 ? patent.year : 2010 + (patent.year % 2),
    date: null,
  }));
  const best = Object.values(await rankById(crowded)).sort((a, b) => b.score - a.score);
  expect(best.slice(0, 20).filter(({ year }) => year >= 2010)).toEqual([]);
});

test('where every year is small, the oldest patents do not lead for being old', async () => {
  const rows = Object.values(
    await rankById(
      syntheticPatents(240, { years: 60 }).map((patent) => ({ ...patent, year: patent.year - 50, date: null })),
    ),
  );
  const oldest = rows.filter(({ year }) => year < 1954).map(({ score }) => score);
  expect(oldest.reduce((sum, score) => sum + score) / oldest.length).toBeLessThan(0.25);
});

test('an early term is one of whose users the patent was among the first five or the first tenth, and has no drafting word', async () => {
  const patents = changing(
    large,
    (at) => at % 13 >= 4 && at % 3 === 0,
    ({ abstract }) => ({ abstract: `${'configured apparatus, quantum dot, '.repeat(2)}${abstract}` }),
  );
  const rows = await rankById(patents);
  const users = patents.filter(({ abstract }) => abstract.includes('quantum dot'));
  const earliest = users.filter(
    (user) => users.filter(({ date }) => date <= user.date).length <= Math.max(5, users.length / 10),
  );
  const credited = users.filter(({ id }) => rows[id].earlyTerms.includes('quantum dot'));
  expect(credited.length).toBeGreaterThan(0);
  expect(credited).toEqual(earliest);
  expect(
    Object.values(rows)
      .flatMap((row) => row.earlyTerms)
      .join(' '),
  ).not.toMatch(/configured|apparatus/);
});

test('an early term is a whole noun phrase, never a cutting from a longer one', async () => {
  const idea =
    'Neural network acoustic and visual cues, a deep convolutional encoder, high voltage battery, block diagram, fuel cell. ';
  const rows = await rankById(
    planted.map((patent) => ({ ...patent, abstract: patent.abstract.replace(IDEA, idea.repeat(2)) })),
  );
  expect(rows.pioneer.earlyTerms).toContain('fuel cell');
  expect(['fuel cell', 'visual cue', 'neural network']).toEqual(expect.arrayContaining(rows.pioneer.earlyTerms));
});

test('citability is the mean leaning of the other inventions, weighted by their cosines', () => {
  // Unit vectors over two words whose effects are 1 and −1. The last patent is a copy of the first.
  const vectors = {
    starts: Uint32Array.of(0, 1, 3, 4, 5),
    terms: Uint32Array.of(0, 0, 1, 1, 0),
    weights: Float32Array.of(1, 0.6, 0.8, 1, 1),
    termCount: 2,
  };
  const [first, second, third] = [1, -0.2, -1].map((leaning) => leaning + 0.2 / 3);
  const found = measureCitability(
    vectors,
    Int32Array.of(0, 1, 2, 0),
    Float64Array.of(1, -1),
    Float64Array.of(0.6, 1.4, 0.8, 0.6),
  );
  [(0.6 * second) / 0.7, (0.6 * first + 0.8 * third) / 1.5, (0.8 * second) / 0.9, (0.6 * second) / 0.7].forEach(
    (expected, patent) => expect(found[patent]).toBeCloseTo(expected, 6),
  );
});

test('much-cited words lift a subject, but not a lone patent that adds them', async () => {
  const scoreWith = async (words, isChanged) => {
    const patents = changing(large, isChanged, ({ abstract }) => ({ abstract: `${words} `.repeat(4) + abstract }));
    const rows = await rankById(patents);
    return patents
      .filter((_, at) => isChanged(at))
      .map(({ id }) => rows[id].score)
      .reduce((sum, score, _, all) => sum + score / all.length, 0);
  };
  const gain = async (isChanged) =>
    (await scoreWith('wireless internet gateway', isChanged)) - (await scoreWith('piston nozzle impeller', isChanged));
  expect(await gain(everyTenth)).toBeGreaterThan(0.1);
  expect(Math.abs(await gain((at) => at === 3))).toBeLessThan(0.01);
});

test("the sample's planted core patents rank high", async () => {
  const rows = await rankById(openPatents(samplePath));
  const percentiles = JSON.parse(readFileSync(sampleTruthPath, 'utf8')).corePatents.map(
    ({ id }) => rows[id].percentile,
  );
  expect(percentiles.reduce((sum, value) => sum + value) / percentiles.length).toBeGreaterThan(0.9);
});
