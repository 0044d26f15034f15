import { foldWord } from '../scan-words.js';
import { ENGLISH_STOP_WORDS } from '../stop-words.js';
import { wordSet } from '../word-set.js';
import { singularOf } from './lemma.js';
import { lookUp, Tag } from './lexicon.js';

/** The inflection that a word would have as a verb. */
export const Form = { base: 0, s: 1, ed: 2, ing: 3 } as const;

/** All that is known of a spelling outside any sentence. */
export interface WordFacts {
  text: string;
  lower: string;
  /** Lower case and singular. */
  lemma: string;
  /** The most likely part of speech. */
  tag: number;
  /** Bit t is set if the word can have part of speech t. */
  tags: number;
  form: number;
  /** In the lexicon, or ending in a word that is. */
  known: boolean;
  stop: boolean;
  capitalised: boolean;
  /** Two or more capitals, as in LED, LEDs or Li2MnO3. */
  acronym: boolean;
}

const STOP_WORDS = new Set(ENGLISH_STOP_WORDS);

/** Words that patents use otherwise than the prose that the lexicon was made from. */
const PATENT_TAGS = new Map<string, number>(
  (
    [
      [Tag.determiner, 'said each another either neither such its their our his her any no this these those both'],
      [Tag.noun, 'means data media'],
      [Tag.conjunction, 'and/or or/and &'],
      [Tag.subordinator, 'wherein whereby whereupon whereas where when while whether if because so'],
      [Tag.preposition, 'via versus vs per like according onto upon within throughout than as about'],
      [
        Tag.adverb,
        `thereof therein thereon thereto thereby therefrom therewith therebetween therethrough therefor
        thereafter herein hereinafter hereby e.g i.e eg ie etc further also only then`,
      ],
      [Tag.verb, 'comprise comprises comprising include includes including having using relates consists consisting'],
    ] as const
  ).flatMap(([tag, words]) => [...wordSet(words)].map((word) => [word, tag] as const)),
);

/** A number, or a reference numeral or a range of them such as 102a-c, but not 3D or 5G. */
const NUMERAL = /^(?![2-6][dg]$)\d[\d.,/']*[a-z]?(?:-[\d.,']*[a-z]?)*$/;
const ADJECTIVE_ENDING = /(?:[ai]ble|ous|ful|less|like|ive|ic|ical|[inr]al|ular|ary|wise)$/;
const bit = (tag: number): number => 1 << tag;
const only = (tag: number): Pick<WordFacts, 'tag' | 'tags'> => ({ tag, tags: bit(tag) });

function formOf(lower: string, lemma: string): number {
  if (lemma !== lower) return Form.s;
  if (/[aeiouy].*ing$/.test(lower)) return Form.ing;
  const entry = lookUp(lower);
  const irregular = entry !== undefined && entry.tag === Tag.verb && entry.base !== lower;
  return irregular || /..[^e]ed$/.test(lower) ? Form.ed : Form.base;
}

function tagsOf(lower: string, form: number): Pick<WordFacts, 'tag' | 'tags'> {
  const fixed = PATENT_TAGS.get(lower);
  if (fixed) return only(fixed);
  if (NUMERAL.test(lower)) return only(Tag.number);
  if (!/\p{L}/u.test(lower)) return only(Tag.punctuation);
  if (/n't$|'(?:ll|re|ve|d|m)$/.test(lower)) return only(Tag.auxiliary);
  const entry = lookUp(lower);
  if (entry && STOP_WORDS.has(lower)) return entry;

  const last = lower.slice(lower.lastIndexOf('-') + 1);
  if (last !== lower && !/^(?:re|de|pre|co)-[a-z]+$/.test(lower)) {
    // A compound is a modifier or a noun, as its last part suggests: "computer-readable", "lithium-ion".
    const modifier = form === Form.ed || lookUp(last)?.tag === Tag.adjective || ADJECTIVE_ENDING.test(last);
    if (last.endsWith('ly') && lookUp(last)?.tag === Tag.adverb) return only(Tag.adverb);
    return modifier && lookUp(last)?.tag !== Tag.noun ? only(Tag.adjective) : only(Tag.noun);
  }
  const known = entry ?? lookUp(last);
  if (form === Form.ed && known?.tag !== Tag.noun) return { tag: Tag.verb, tags: bit(Tag.verb) | bit(Tag.adjective) };
  if (form === Form.ing)
    return { tag: known?.tag === Tag.noun ? Tag.noun : Tag.verb, tags: bit(Tag.verb) | bit(Tag.noun) };
  if (known) {
    const nounLike = [Tag.name, Tag.interjection, Tag.other, Tag.symbol, 0].includes(known.tag);
    return nounLike ? { tag: Tag.noun, tags: known.tags | bit(Tag.noun) } : known;
  }
  if (/...ly$/.test(lower) && !lower.endsWith('assembly')) return only(Tag.adverb);
  if (ADJECTIVE_ENDING.test(lower)) return { tag: Tag.adjective, tags: bit(Tag.adjective) | bit(Tag.noun) };
  if (/(?:ize|ify|izes|ifies)$/.test(lower)) return only(Tag.verb);
  return form === Form.s ? { tag: Tag.noun, tags: bit(Tag.noun) | bit(Tag.verb) } : only(Tag.noun);
}

/** Works out a spelling's lemma and possible parts of speech. */
export function describeWord(text: string): WordFacts {
  const lower = /^[\p{L}\p{N}(]/u.test(text) ? foldWord(text.replace(/[’′]/g, "'").replaceAll('–', '-')) : text;
  const acronym = /\p{Lu}.*\p{Lu}/u.test(text) && !/^\p{Lu}\p{Ll}+(?:[-/]\p{L}\p{Ll}*)+$/u.test(text);
  const known = lookUp(lower.slice(lower.lastIndexOf('-') + 1)) !== undefined;
  // CMOS and HTTPS are no plurals, but LEDs, APIs and CELLS are.
  const keepsEnding = acronym && text.endsWith('S') && text.length < 7 && !(known && text.length > 4);
  const lemma = /\p{Lu}{2}s$/u.test(text) ? lower.slice(0, -1) : keepsEnding ? lower : singularOf(lower);
  const form = formOf(lower, lemma);
  const abbreviation = acronym && text.replace(/s$/, '').length < 5 && !/^(?:AND|OR|THE)$/.test(text);
  const { tag, tags } = abbreviation ? only(Tag.noun) : tagsOf(lower, form);
  const stop = !abbreviation && (STOP_WORDS.has(lower) || lower === 'said' || lower === 'and/or');
  const capitalised = /^\p{Lu}/u.test(text);
  return {
    text,
    lower,
    lemma,
    tag,
    tags,
    form: abbreviation && form !== Form.s ? Form.base : form,
    known,
    stop,
    capitalised,
    acronym,
  };
}
