import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { from } from 'arquero';
import { expect, test } from '@jest/globals';
import { createRandom } from '../../dist/compute/random.js';
import { findCorePatents, findSimilar, InputError, mapLandscape, rankPatents, writeTable } from '../../dist/index.js';
import { quiet, syntheticPatents } from '../ranking/support.ts';
import { scratchFolder } from '../support/helpers.ts';

const folder = scratchFolder();
const patents = syntheticPatents(150);
const random = createRandom(7);
/** Three planted groups that have nothing to do with the words. The values are exact in 16 bits. */
const groupOf = (id) => Math.floor(Number(id.slice(1)) / 50);
const vectors = patents.map(({ id }) => ({
  id,
  vector: [0, 1, 2, 3, 4].map((at) => (at === groupOf(id) ? 2 : 0) + Math.round(64 * random() - 32) / 64),
}));

const search = async (embeddings, options = {}) =>
  (await findSimilar(patents, { ...quiet, all: true, top: 3, embeddings, embeddingWeight: 1, ...options })).objects();

function cosine(one, other) {
  const [a, b] = [one, other].map((id) => vectors[Number(id.slice(1))].vector);
  return a.reduce((sum, value, at) => sum + value * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
}

test('embeddings alone give the cosines of brute force', async () => {
  const hits = await search(vectors);
  expect(hits).toHaveLength(450);
  for (const { query, rank, id, similarity } of hits) {
    const best = patents.flatMap((other) => (other.id === query ? [] : cosine(query, other.id))).sort((a, b) => b - a);
    expect(similarity).toBeCloseTo(best[rank - 1], 4);
    expect(similarity).toBeCloseTo(cosine(query, id), 4);
  }
});

test.each(['exact', 'approximate'])('in an %s search, a blend lies between words and embeddings', async (way) => {
  const options = { all: undefined, like: 'P7', top: 149, search: way };
  const byWords = await search(undefined, { ...options, embeddingWeight: undefined });
  for (const { id, similarity } of (await search(vectors, { ...options, embeddingWeight: 0.4 })).slice(0, 10)) {
    const ofWords = byWords.find((hit) => hit.id === id).similarity;
    expect(Math.abs(similarity - (0.4 * cosine('P7', id) + 0.6 * ofWords))).toBeLessThan(0.03);
  }
});

test('the text score, the core list and the areas follow the embeddings', async () => {
  const options = { ...quiet, embeddings: vectors, embeddingWeight: 1 };
  const late = (await rankPatents(patents, options)).objects().filter(({ year }) => year > 2003);
  expect(late.filter(({ id, closestEarlier }) => groupOf(closestEarlier[0]) !== groupOf(id))).toEqual([]);
  const [plain, embedded] = await Promise.all([quiet, options].map((given) => findCorePatents(patents, given)));
  expect(embedded.array('score')).not.toEqual(plain.array('score'));
  const placed = (await mapLandscape(patents, { ...options, areas: 3 })).objects();
  expect(new Set(placed.map(({ id, area }) => `${groupOf(id)} ${area}`)).size).toBe(3);
  expect(new Set(placed.map(({ area }) => area)).size).toBe(3);
});

function numpy(type, { rows = vectors, fortran = false } = {}) {
  const header = `{'descr': '<f${type}', 'fortran_order': ${fortran ? 'True' : 'False'}, 'shape': (${rows.length}, 5), }`;
  const values = fortran
    ? [0, 1, 2, 3, 4].flatMap((at) => rows.map(({ vector }) => vector[at]))
    : rows.flatMap(({ vector }) => vector);
  const floats = (type === 8 ? Float64Array : Float32Array).from(values);
  const toHalf = (bits) => (bits << 1 === 0 ? 0 : ((bits >>> 16) & 0x8000) | (((bits >>> 13) & 0x3ffff) - (112 << 10)));
  const { buffer } = type === 2 ? Uint16Array.from(new Uint32Array(floats.buffer), toHalf) : floats;
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header.padEnd(117)}\n`, 'latin1'), Buffer.from(buffer)]);
}

const lines = (header, lineOf) => [...header, ...vectors.map(lineOf)].join('\n');
const FILES = {
  'wide.csv': lines(['id,0,1,2,3,4'], ({ id, vector }) => `${id},${vector}`),
  'index.csv': lines([',0,1,2,3,4'], ({ id, vector }) => `${id},${vector}`),
  'extras.tsv': lines(['\tPatent Number\tyear\tnote\tV1\tV2\tV3\tV4\tV5'], ({ id, vector }, at) =>
    [at, id, 2000, 'fine', ...vector].join('\t'),
  ),
  'list.csv': lines(['id,title,embedding'], ({ id, vector }) => `${id},Widget,"[${vector.join(', ')}]"`),
  'mapped.csv': lines(['id,umap1,umap2,embedding'], ({ id, vector }, at) => `${id},${at},1,"[${vector}]"`),
  'commas.csv': lines(['id;x1;x2;x3;x4;x5'], ({ id, vector }) => `${id};${vector.join(';').replaceAll('.', ',')}`),
  'printed.csv': lines(['id,emb'], ({ id, vector }) => `${id},"[ ${vector.join('\n ')} ]"`),
  'scalars.csv': lines(['id,v'], ({ id, vector }) => `${id},"[${vector.map((value) => `np.float32(${value})`)}]"`),
  'lines.jsonl.gz': gzipSync(lines([], (row) => JSON.stringify(row))),
  'array.json': JSON.stringify(vectors.toReversed(), null, 1),
  'half.npy': numpy(2),
  'single.npy': numpy(4),
  'double.npy': numpy(8, { fortran: true }),
};

test.each([...Object.keys(FILES), 'own.parquet', 'own.csv'])('%s is read as the table is', async (name) => {
  const path = join(folder, name);
  if (name in FILES) writeFileSync(path, FILES[name]);
  else await writeTable(from(vectors), path);
  const options = { all: undefined, like: ['P1', 'P149'] };
  expect(await search(path, options)).toEqual(await search(vectors, options));
});

test('settings name the file, so that they give the same ranking again', async () => {
  const embeddings = join(folder, 'again.csv');
  writeFileSync(embeddings, FILES['wide.csv']);
  for (const study of [rankPatents, findCorePatents, mapLandscape]) {
    const first = await study(patents, { ...quiet, embeddings });
    expect(first.about.settings).toMatchObject({ embeddings, embeddingWeight: expect.any(Number) });
    expect((await study(patents, { ...quiet, ...first.about.settings })).objects()).toEqual(first.objects());
  }
});

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const withFifth = (vector) => vectors.map((row, at) => (at === 5 ? { ...row, vector } : row));

test.each([
  ['missing ids', () => vectors.slice(4), /no vector .* for 4 patents: P0, P1, P2, …/],
  ['a short vector', () => withFifth([1, 2]), /P5 has 2 values, but that of P0 has 5/],
  ['NaN', () => withFifth([1, 2, NaN, 4, 5]), /P5 has a value that is missing/],
  ['a null', () => withFifth([1, 2, null, 4, 5]), /P5 has a value that is missing/],
  ['a vector that NumPy cut', () => withFifth('[1 2 ... 4 5]'), /P5 has a value that is missing or is no number/],
  ['zeros', () => withFifth([0, 0, 0, 0, 0]), /P5 is all zeros/],
  ['two vectors', () => [...vectors, withFifth([1, 1, 1, 1, 1])[5]], /different vectors for P5/],
  ['no ids', () => vectors.map(({ vector }) => ({ vector })), /needs an "id" column/],
  ['no header', () => saved('bare.csv', FILES['wide.csv'].slice(13)), /needs an "id" column/],
  ['a short row', () => saved('ragged.csv', 'id,0,1\nP0,1,2\nP1,1\n'), /line 3: the row has 2 fields/],
  ['too few rows', () => saved('few.npy', numpy(4, { rows: vectors.slice(1) })), /149 vectors and no ids, but 150/],
  ['a cut file', () => saved('cut.npy', numpy(4).subarray(0, 500)), /is cut off/],
  ['a mistyped path', () => 'data/vectors.csv', /no file or folder/],
  ['a folder of something else', () => folder, /is no sentence model/],
  ['only a weight', () => undefined, /needs `embeddings`/],
])('%s is refused', async (_, embeddingsOf, message) => {
  const error = await search(embeddingsOf()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('own vectors serve queries that have one, and no pasted text', async () => {
  const mine = { id: 'mine', vector: vectors[60].vector };
  const [hit] = await search([...vectors, mine], { all: undefined, queries: [{ id: 'mine', text: 'prism' }] });
  expect(hit).toMatchObject({ id: 'P60', similarity: 1 });
  await expect(search(vectors, { all: undefined, text: 'prism' })).rejects.toThrow(/no vector for `text`/);
});
