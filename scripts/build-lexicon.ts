/**
 * Packs the lexicon of wink-nlp's English model as `src/text/lexicon.ts` reads it. The model's version is pinned, and a
 * test compares the result with what wink-nlp's own loader gives.
 */
import { copyFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ENTRY_SIZE, hashWord, LEXICON_FILE } from '../dist/text/lexicon.js';

interface PackedModel {
  lexicon: string;
  packing: { size: number; layout: Record<string, [offset: number, mask: number, shift: number]> };
  features: { lexeme: { list: string[] }; posClusters: { list: string[] } };
  pos: { hash: Record<string, number> };
}

const require = createRequire(import.meta.url);
const path = 'wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json';
const { lexicon, packing, features, pos } = require(path) as PackedModel;
const packed = Buffer.from(lexicon, 'base64');
const words = features.lexeme.list;
const tagSets = features.posClusters.list.map((names) =>
  names.split('_').reduce((bits, name) => bits | (1 << pos.hash[name]), 0),
);

function read(number: number, property: string): number {
  const [offset, mask, shift] = packing.layout[property];
  return (packed.readInt32LE(4 * (number * packing.size + offset)) & mask) >>> shift;
}

/** No entry is at 0, which marks an empty slot. */
const placeOf = (number: number): number => ENTRY_SIZE * (number + 1);

const slots = new Uint32Array(2 ** Math.ceil(Math.log2(2 * words.length)));
const entries = new Uint32Array(placeOf(words.length));
let start = 0;
words.forEach((word, number) => {
  const base = read(number, 'isSpellingMapped') ? number : read(number, 'lemma');
  entries.set(
    [start, word.length, read(number, 'pos'), tagSets[read(number, 'lexemeCID')], placeOf(base)],
    placeOf(number),
  );
  start += word.length;
});
for (const [word, number] of new Map(words.map((word, number) => [word, number]))) {
  if (read(number, 'isContraction')) continue;
  let slot = hashWord(word);
  while (slots[slot & (slots.length - 1)] > 0) slot++;
  slots[slot & (slots.length - 1)] = placeOf(number);
}

const parts = [Uint32Array.of(slots.length, entries.length), slots, entries].map(({ buffer }) => Buffer.from(buffer));
writeFileSync(LEXICON_FILE, Buffer.concat([...parts, Buffer.from(words.join(''), 'utf16le')]));
copyFileSync(require.resolve('wink-eng-lite-web-model/LICENSE'), new URL('lexicon.LICENSE', LEXICON_FILE));
