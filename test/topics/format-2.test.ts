/**
 * A model names its word settings, but the stop list, the lemma rules and the cleaning are the release's. Where a test
 * here fails, stored models no longer score as they did: raise the model's format, with a migration that reads as before.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DRAFTING_WORDS, ENGLISH_STOP_WORDS, inferTopics, loadModel } from '../../dist/index.js';
import { singularOf } from '../../dist/text/lemma.js';
import { LEXICON_FILE } from '../../dist/text/lexicon.js';
import { quiet } from '../ranking/support.ts';
import { root } from '../support/helpers.ts';

const digestOf = (words) =>
  createHash('sha256')
    .update([...new Set(words)].sort().join('\n'))
    .digest('hex')
    .slice(0, 16);

function lexiconWords() {
  const bytes = readFileSync(LEXICON_FILE);
  const numberAt = (at) => bytes.readUInt32LE(4 * at);
  const entries = 2 + numberAt(0);
  const text = bytes.toString('utf16le', 4 * (entries + numberAt(1)));
  const places = Array.from({ length: numberAt(0) }, (_, slot) => numberAt(2 + slot)).filter((place) => place > 0);
  return places.map((place) => text.substr(numberAt(entries + place), numberAt(entries + place + 1)));
}

test('a stored model gives made-up patents with plurals, stop words and markup the shares that it gave', async () => {
  const patents = JSON.parse(readFileSync(join(root, 'test/topics/scored-by-version-2.json'), 'utf8'));
  const model = await loadModel(join(root, 'test/topics/model-version-2.nuggets'));
  const shares = (await inferTopics(patents, { ...quiet, model })).array('share');
  expect(shares).toEqual(patents.flatMap((patent) => patent.shares.map((share) => expect.closeTo(share, 5))));
});

test('the built-in stop words are those that models of formats 1 and 2 were fitted with', () => {
  expect(digestOf([...ENGLISH_STOP_WORDS, ...DRAFTING_WORDS])).toBe('ac09688836ae1958');
});

test("so are the lemmas of the lexicon's words, with and without an ending", () => {
  const words = lexiconWords().filter((word) => /^[a-z]+$/.test(word));
  const forms = words.flatMap((word) => [word, `${word}s`, `${word}es`]);
  expect(words.length).toBeGreaterThan(10_000);
  expect(digestOf(forms.map((form) => `${form} ${singularOf(form)}`))).toBe('f244334df8efd302');
});
