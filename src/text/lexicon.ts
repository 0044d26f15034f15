/** The lexicon of wink-nlp's English model, which the build packs into a table that a thread opens at no cost. */
import { readFileSync } from 'node:fs';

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

/**
 * The file is 32-bit numbers: the sizes of the next two parts; the slots of a hash table, each an entry's place or 0;
 * the entries; and then the words in UTF-16. An entry is its word's start, its length, its tag, its tags and the place
 * of its base form's entry.
 */
export const LEXICON_FILE = new URL('./lexicon.bin', import.meta.url);
export const ENTRY_SIZE = 5;

export function hashWord(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

function openLexicon(): (word: string) => LexiconEntry | undefined {
  const bytes = readFileSync(LEXICON_FILE);
  const numbers = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const [slotCount, entriesLength] = numbers;
  const slots = numbers.subarray(2, 2 + slotCount);
  const entries = numbers.subarray(2 + slotCount, 2 + slotCount + entriesLength);
  const words = bytes.toString('utf16le', 4 * (2 + slotCount + entriesLength));
  return (word) => {
    for (let slot = hashWord(word), at; (at = slots[slot & (slotCount - 1)]) > 0; slot++) {
      if (entries[at + 1] !== word.length || !words.startsWith(word, entries[at])) continue;
      const base = entries[at + 4];
      const spelled = base === at ? word : words.slice(entries[base], entries[base] + entries[base + 1]);
      return { tag: entries[at + 2], tags: entries[at + 3], base: spelled };
    }
    return undefined;
  };
}

let find: ReturnType<typeof openLexicon> | undefined;

/** What the lexicon knows of a word in exactly this spelling. */
export function lookUp(word: string): LexiconEntry | undefined {
  return (find ??= openLexicon())(word);
}
