/** Signs, in a patent's own wording, that it covers much ground. They need no other patent. */
import { TEXT_FIELDS } from '../../corpus/patent.js';
import { defineTask } from '../../run/task.js';
import type { Domain } from '../../words/corpus.js';
import { bagsOf } from '../../words/documents.js';
import type { DatedTexts } from '../dated-texts.js';

const CATEGORIES = ['apparatus', 'composition', 'device', 'method', 'process', 'system'];
const JOINT = /\b(?:and|or)\b|,\s/gi;
const MOST_JOINTS = 2;
/** Past this length a word is a chemical name or a compound, and no more abstract for it. */
const LONGEST_WORD = 12;
/** Where there is no abstract, this many words after the title stand in for it. */
const OPENING_WORDS = 80;

/** What is needed of each word's spelling. */
export interface Spellings {
  lengths: Uint8Array;
  /** A bit for the category of claim that the word names, or 0. */
  categories: Uint8Array;
}

export function spellingsOf({ documents: { terms } }: Domain): Spellings {
  const bits = new Map(
    CATEGORIES.flatMap((name, bit) => [name, name + (name.endsWith('s') ? 'es' : 's')].map((word) => [word, 1 << bit])),
  );
  return {
    lengths: Uint8Array.from(terms, (word) => Math.min(word.length, LONGEST_WORD)),
    categories: Uint8Array.from(terms, (word) => bits.get(word) ?? 0),
  };
}

/** How many things each title lists beyond the first, as in "Probe, system and method". */
export function titleJoints({ patents }: Domain): Float64Array {
  return Float64Array.from(patents, ({ title }) => Math.min(title?.match(JOINT)?.length ?? 0, MOST_JOINTS));
}

export interface Wording {
  /** How many categories of claim the title and abstract name. */
  categories: Float64Array;
  /** The mean length of the distinct words. Functions ("transmission") have longer names than parts ("rod"). */
  wordLength: Float64Array;
}

function measureWording({ texts, spellings }: { texts: DatedTexts; spellings: Spellings }): Wording {
  const { starts, tokens, fieldLengths, times } = texts;
  const bags = bagsOf(texts);
  const categories = times.map((_, patent) => {
    const at = TEXT_FIELDS.length * patent;
    const end = Math.min(
      starts[patent] + fieldLengths[at] + (fieldLengths[at + 1] || OPENING_WORDS),
      starts[patent + 1],
    );
    const named = tokens
      .subarray(starts[patent], end)
      .reduce((bits, token) => bits | spellings.categories[token >>> 1], 0);
    return CATEGORIES.filter((_, bit) => named & (1 << bit)).length;
  });
  const wordLength = times.map((_, patent) => {
    const words = bags.terms.subarray(bags.starts[patent], bags.starts[patent + 1]);
    return words.reduce((sum, word) => sum + spellings.lengths[word], 0) / words.length;
  });
  return { categories, wordLength };
}

export const measureWordingTask = defineTask(import.meta.url, 'measureWordingTask', measureWording);
