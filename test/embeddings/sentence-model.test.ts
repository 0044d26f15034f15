import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { cacheFolder } from '../../dist/run/cache-folder.js';
import { nuggets, root, scratchFolder, testWith } from '../support/helpers.ts';
import { evaluateWithPeers } from '../support/optional-peers.ts';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const LIBRARY = '@huggingface/transformers';
const testWithModel = testWith(LIBRARY, existsSync(join(root, 'node_modules', LIBRARY)));

/** Synthetic. The query has no word of the first. */
const PATENTS = [
  { id: 'brake', abstract: 'A caliper presses pads against a disc to slow the wheels of an automobile.' },
  { id: 'vaccine', abstract: 'A vaccine with an adjuvant protects poultry against influenza.' },
  { id: 'antenna', abstract: 'A phased antenna array steers a radio beam toward a satellite.' },
];
const QUERY = 'stopping a car';
/** By sentence-transformers in Python, with its own all-MiniLM-L6-v2. */
const COSINE = 0.27694;

const folder = scratchFolder();
const path = join(folder, 'patents.json');
writeFileSync(path, JSON.stringify(PATENTS));

/** A cache without vectors, which shares the user's models so that they are fetched once. */
function newCache(name) {
  for (const made of [cacheFolder('models'), join(folder, name, 'patent-nuggets')])
    mkdirSync(made, { recursive: true });
  symlinkSync(cacheFolder('models'), join(folder, name, 'patent-nuggets/models'));
  return join(folder, name);
}

function vectorFilesIn(cache) {
  const vectors = join(cache, 'patent-nuggets/embeddings');
  const paths = readdirSync(vectors, { recursive: true }).map((name) => join(vectors, name));
  return paths.filter((file) => statSync(file).isFile());
}

function firstHit(cache, model = MODEL) {
  const flags = ['--text', QUERY, '--embeddings', model, '--embedding-weight', '1', '--format', 'jsonl', '--top', '1'];
  const { status, stdout, stderr } = nuggets(['search', path, ...flags], {
    env: { ...process.env, XDG_CACHE_HOME: cache },
  });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

testWithModel(
  'a model finds other words for the same thing, by name or folder, and its vectors are kept',
  () => {
    const cache = newCache('kept');
    const hit = firstHit(cache);
    expect(hit.id).toBe('brake');
    expect(hit.similarity).toBeCloseTo(COSINE, 3);

    const [damaged, ...others] = vectorFilesIn(cache);
    const times = () => others.map((file) => statSync(file).mtimeMs);
    const before = times();
    expect(before).toHaveLength(3);
    writeFileSync(damaged, Buffer.alloc(400));
    expect(firstHit(cache)).toEqual(hit);
    expect(times()).toEqual(before);
    expect(statSync(damaged).size).toBe(4 * 384);

    expect(firstHit(cache, cacheFolder('models', MODEL))).toEqual(hit);
  },
  300_000,
);

testWithModel(
  'a model that was fetched once needs no network',
  () => {
    firstHit(newCache('fetched'));
    const ending = evaluateWithPeers(
      `let requests = 0;
      globalThis.fetch = () => Promise.reject(new Error('Request ' + ++requests));
      const options = { text: '${QUERY}', embeddings: '${MODEL}', top: 1 };
      return nuggets.findSimilar(${JSON.stringify(PATENTS)}, options).then((hits) => hits.get('id', 0) + ' ' + requests);`,
      { XDG_CACHE_HOME: newCache('offline') },
    );
    expect(ending).toBe('brake 0');
  },
  300_000,
);

testWithModel(
  'embedding reports its progress, stops when cancelled, and keeps what it has done',
  () => {
    const cache = newCache('cancelled');
    const ending = evaluateWithPeers(
      `const patents = Array.from({ length: 3000 }, (_, at) => ({ id: 'P' + at, abstract: 'A gear with ' + at + ' teeth.' }));
      const stop = new AbortController();
      const onProgress = ({ step, done }) => step === 'Embedding texts' && done > 0 && stop.abort();
      const options = { all: true, embeddings: '${MODEL}', signal: stop.signal, onProgress };
      return nuggets.findSimilar(patents, options).then(() => 'finished', (error) => error.name);`,
      { XDG_CACHE_HOME: cache },
    );
    expect(ending).toBe('AbortError');
    expect(vectorFilesIn(cache).length).toBeGreaterThan(0);
    expect(vectorFilesIn(cache).length).toBeLessThan(3000);
  },
  300_000,
);
