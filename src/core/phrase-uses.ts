/** Finds phrases in coded texts, however they are spaced: "micro-bubble", "micro bubbles" and "microbubble" are one. */
import { withRoom } from '../compute/with-room.js';
import { PairIndex } from '../compute/pair-index.js';
import { defineTask } from '../run/task.js';
import { singularOf } from '../text/lemma.js';

/** Two polynomial hashes of the letters, so that the hash of two parts together follows from theirs. */
const BASES = [0x01000193, 0x2c1b3c6d];
export const MOST_PARTS = 6;
/** A text is searched as its title, its abstract and the rest. */
export const SECTIONS = 3;
/** A table of 2 to this many bits fits the processor's cache, and spares most runs of words the look-up. */
const FILTER_BITS = 22;

/** Joined, the parts are the key that the spellings of one phrase have in common. */
export const partsOf = (words: string): string[] => words.split(/[-/ ]/).map(singularOf);

/** A text's two hashes, and the two factors by which it shifts the hashes of what stands before it. */
function hashOf(text: string): number[] {
  let [low, high, lowShift, highShift] = [0, 0, 1, 1];
  for (let at = 0; at < text.length; at++) {
    low = (Math.imul(low, BASES[0]) + text.charCodeAt(at)) | 0;
    high = (Math.imul(high, BASES[1]) + text.charCodeAt(at)) | 0;
    lowShift = Math.imul(lowShift, BASES[0]);
    highShift = Math.imul(highShift, BASES[1]);
  }
  return [low, high, lowShift, highShift];
}

export interface PhraseSearch {
  /** The corpus's words and the phrases' distinct keys, between line feeds. */
  words: string;
  keys: string;
  /** Section s is `tokens[starts[s]]` up to `tokens[starts[s + 1]]`. Each text has `SECTIONS` in a row. */
  tokens: Uint32Array;
  starts: Uint32Array;
}

/** The phrases from `starts[s]` up to `starts[s + 1]` are those that a text first uses in section s. */
export interface PhraseUses {
  starts: Uint32Array;
  phrases: Uint32Array;
}

function findPhraseUses(search: PhraseSearch): PhraseUses {
  const wanted = new PairIndex();
  const phraseOf: number[] = [];
  const keys = search.keys.split('\n');
  const filter = new Int32Array(1 << (FILTER_BITS - 5));
  const bitOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);
  keys.forEach((key, phrase) => {
    const [low, high] = hashOf(key);
    phraseOf[wanted.add(low, high)] = phrase;
    filter[bitOf(high) >> 5] |= 1 << bitOf(high);
  });

  const words = search.words.split('\n');
  const partStarts = new Uint32Array(words.length + 1);
  const hashes: number[] = [];
  words.forEach((word, at) => {
    for (const part of partsOf(word)) hashes.push(...hashOf(part));
    partStarts[at + 1] = hashes.length;
  });
  const parts = Int32Array.from(hashes);

  const { tokens } = search;
  const starts = new Uint32Array(search.starts.length);
  const lastSeenIn = new Int32Array(keys.length).fill(-1);
  // The hashes of the runs that end at the latest part, shortest first.
  const [lows, highs] = [new Int32Array(MOST_PARTS + 1), new Int32Array(MOST_PARTS + 1)];
  let phrases = new Uint32Array(1024);
  let size = 0;
  for (let section = 0; section + 1 < starts.length; starts[++section] = size) {
    const text = Math.floor(section / SECTIONS);
    for (let at = search.starts[section], runs = 0, end = search.starts[section + 1]; at < end; at++) {
      const word = tokens[at] >>> 1;
      if ((tokens[at] & 1) === 0) runs = 0;
      for (let part = partStarts[word]; part < partStarts[word + 1]; part += 4) {
        runs = Math.min(runs + 1, MOST_PARTS);
        for (let run = runs; run > 0; run--) {
          lows[run] = Math.imul(lows[run - 1], parts[part + 2]) + parts[part];
          highs[run] = Math.imul(highs[run - 1], parts[part + 3]) + parts[part + 1];
          const bit = bitOf(highs[run]);
          if ((filter[bit >> 5] & (1 << bit)) === 0) continue;
          const found = wanted.find(lows[run], highs[run]);
          if (found < 0 || lastSeenIn[found] === text) continue;
          lastSeenIn[found] = text;
          phrases = withRoom(phrases, size + 1);
          phrases[size++] = phraseOf[found];
        }
      }
    }
  }
  return { starts, phrases: phrases.slice(0, size) };
}

export const findPhraseUsesTask = defineTask(import.meta.url, 'findPhraseUsesTask', findPhraseUses);
