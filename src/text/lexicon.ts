/**
 * The lexicon of wink-nlp's English model, read from its packed form. wink-nlp's own loader and accessors cost more
 * than all the rest of the extraction. The model's version is pinned, and a test compares the two.
 */
import { createRequire } from 'node:module';

/** Parts of speech, numbered as in the model. */
export const Tag = {
  adjective: 1,
  preposition: 2,
  adverb: 3,
  auxiliary: 4,
  conjunction: 5,
  determiner: 6,
  interjection: 7,
  noun: 8,
  number: 9,
  particle: 10,
  pronoun: 11,
  name: 12,
  punctuation: 13,
  symbol: 15,
  verb: 16,
  other: 17,
  subordinator: 18,
} as const;

export interface LexiconEntry {
  /** The word's most frequent part of speech. */
  tag: number;
  /** Bit t is set if the word can have part of speech t. */
  tags: number;
  /** Its most frequent base form. */
  base: string;
}

interface PackedModel {
  lexicon: string;
  packing: { size: number; layout: Record<string, [offset: number, mask: number, shift: number]> };
  features: { lexeme: { list: string[] }; posClusters: { list: string[] } };
  pos: { hash: Record<string, number> };
}

function loadLexicon(): (word: string) => LexiconEntry | undefined {
  const path = 'wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json';
  const { lexicon, packing, features, pos } = createRequire(import.meta.url)(path) as PackedModel;
  const packed = Buffer.from(lexicon, 'base64');
  const words = features.lexeme.list;
  const numbers = new Map<string, number>();
  for (let number = 0; number < words.length; number++) numbers.set(words[number], number);
  const tagSets = features.posClusters.list.map((names) =>
    names.split('_').reduce((bits, name) => bits | (1 << pos.hash[name]), 0),
  );
  const read = (number: number, property: string): number => {
    const [offset, mask, shift] = packing.layout[property];
    return (packed.readInt32LE(4 * (number * packing.size + offset)) & mask) >>> shift;
  };
  return (word) => {
    const number = numbers.get(word);
    if (number === undefined || read(number, 'isContraction')) return undefined;
    const base = read(number, 'isSpellingMapped') ? word : words[read(number, 'lemma')];
    return { tag: read(number, 'pos'), tags: tagSets[read(number, 'lexemeCID')], base };
  };
}

let find: ReturnType<typeof loadLexicon> | undefined;

/** What the lexicon knows of a word in exactly this spelling. */
export function lookUp(word: string): LexiconEntry | undefined {
  return (find ??= loadLexicon())(word);
}
