import type { Word, WordCache } from '../../text/tagging/word-cache.js';
import type { Background } from '../background.js';
import { CUT_WORDS, GENERAL_MODIFIERS, GENERAL_NOUNS, SOFTWARE_FORMULA_HEADS } from './drafting.js';

/** What the default method knows of a spelling, beyond its grammar. */
export interface Traits {
  /** How often everyday text uses it: 0 for once in a million words or less, 1 for once in a thousand. */
  commonness: number;
  cut: boolean;
  general: boolean;
  /** A letter, perhaps with digits, as in "signal A" or "R1". */
  label: boolean;
  endsSoftwareFormula: boolean;
  hyphenated: boolean;
  /** Ends like "efficiency" or "robustness". */
  quality: boolean;
  /** Ends like "detection" or "etching". */
  activity: boolean;
}

const LABEL = /^(?![hno]2$|[2-6][dg]$)(?:\p{L}[\d']*|[ivx]{2,3}|\d+\p{L}{1,2}|[cmnµμ]m|wt|mol|deg|sub|sup)$/u;

/** Works out each spelling's traits once. */
export class TraitTable {
  private readonly traits: (Traits | undefined)[] = [];

  constructor(
    readonly cache: WordCache,
    readonly background: Background,
  ) {}

  of(word: Word): Traits {
    while (this.traits.length <= word.id) this.traits.push(undefined);
    return (this.traits[word.id] ??= this.describe(word));
  }

  private describe({ lemma }: Word): Traits {
    const perMillion = (1e6 * this.background.countOf(lemma)) / this.background.wordCount;
    return {
      commonness: Math.log(Math.max(perMillion, 1)) / Math.log(1000),
      cut: CUT_WORDS.has(lemma),
      general: GENERAL_NOUNS.has(lemma) || GENERAL_MODIFIERS.has(lemma),
      label: LABEL.test(lemma),
      endsSoftwareFormula: SOFTWARE_FORMULA_HEADS.has(lemma),
      hyphenated: lemma.includes('-'),
      quality: /(?:ity|ness|[ae]nc[ey]|acy)$/.test(lemma),
      activity: /(?:ion|ing|ment|sis)$/.test(lemma),
    };
  }
}
