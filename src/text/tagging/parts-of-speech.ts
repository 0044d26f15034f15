/** The parts of speech that a word can have: the lexicon's, mended for patents, or a guess from its ending. */
import { wordSet } from '../word-set.js';
import { lookUp, Tag, type LexiconEntry } from '../lexicon.js';

/** The inflection that a word would have as a verb. */
export const Form = { base: 0, s: 1, ed: 2, ing: 3 } as const;

export type Tags = Pick<LexiconEntry, 'tag' | 'tags'>;

export const only = (tag: number): Tags => ({ tag, tags: 1 << tag });
const either = (tag: number, other: number): Tags => ({ tag, tags: (1 << tag) | (1 << other) });

/** Words that patents use otherwise than the prose that the lexicon was made from. */
const IN_PATENTS: [number, ReadonlySet<string>][] = [
  [Tag.determiner, wordSet('said each another either neither such its their our his her any no this these those both')],
  [Tag.noun, wordSet('means data media na')],
  [
    Tag.adjective,
    wordSet(`adjacent compact equal free higher indicative lower necessary opposite orthogonal parallel
      perpendicular silico situ transverse uniform vitro vivo`),
  ],
  [Tag.conjunction, wordSet('and/or or/and &')],
  [Tag.subordinator, wordSet('wherein whereby whereupon whereas where when while whether if because so')],
  [Tag.preposition, wordSet('via versus vs per like according onto upon within throughout than as about')],
  [Tag.adverb, wordSet('e.g i.e eg ie etc further also only then not versa')],
  [
    Tag.verb,
    wordSet('comprise comprises comprising include includes including having using relates consists consisting'),
  ],
];
const POINTING_ADVERB = /^(?:[tw]here[a-z]{2,}|here(?:after|by|in[a-z]*|of|to|tofore|with))$/;

/** A number, or a reference numeral or a range of them such as 102a-c, but not 3D or 5G. */
const NUMERAL = /^(?![2-6][dg]$|[23]-d$)\d[\d.,/']*[a-z]?(?:-[\d.,']*[a-z]?)*$/;
const ADJECTIVE_ENDING = /(?:[ai]ble|ous|ful|less|like|ive|ic|ical|[inr]al|ular|ary|wise)$/;
const NOUNS_IN_ABLE = /(?:variable|consumable|turntable|timetable|worktable|vegetable|crucible|wearable|syllable)$/;
const NOUN_LIKE = new Set<number>([0, Tag.name, Tag.interjection, Tag.other, Tag.symbol]);

/** Greek counts only in runs, because its single letters are common in English text. */
export const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Common}])\p{L}|\p{sc=Greek}{3}/u;

export function formOf(lower: string, lemma: string): number {
  if (lemma !== lower) return Form.s;
  if (/[aeiouy].*ing$/.test(lower)) return Form.ing;
  const entry = lookUp(lower);
  const irregular = entry !== undefined && entry.tag === Tag.verb && entry.base !== lower;
  return irregular || /..[^e]ed$/.test(lower) ? Form.ed : Form.base;
}

/** A compound is a modifier or a noun, as its last part suggests: "computer-readable", "lithium-ion". */
function tagOfCompound(last: string, form: number): number {
  const tag = lookUp(last)?.tag;
  if (tag === Tag.noun) return tag;
  if (/...ly$/.test(last)) return Tag.adverb;
  return form === Form.ed || tag === Tag.adjective || ADJECTIVE_ENDING.test(last) ? Tag.adjective : Tag.noun;
}

function guessTags(lower: string, form: number): Tags {
  if (/...ly$/.test(lower) && !lower.endsWith('assembly')) return only(Tag.adverb);
  if (ADJECTIVE_ENDING.test(lower)) return either(Tag.adjective, Tag.noun);
  if (/(?:ize|ify|izes|ifies)$/.test(lower)) return only(Tag.verb);
  return form === Form.s ? either(Tag.noun, Tag.verb) : only(Tag.noun);
}

function tagsOfContentWord(lower: string, lemma: string, form: number): Tags {
  const last = lower.slice(lower.lastIndexOf('-') + 1);
  if (last !== lower && !/^(?:re|de|pre|co)-[a-z]+$/.test(lower)) return only(tagOfCompound(last, form));
  if (/.{4}[ai]ble$/.test(lower) && !NOUNS_IN_ABLE.test(lower)) return only(Tag.adjective);
  const known = lookUp(lower) ?? lookUp(last);
  if (form === Form.ed && known?.tag !== Tag.noun) return either(Tag.verb, Tag.adjective);
  if (form === Form.ing) return known?.tag === Tag.noun ? either(Tag.noun, Tag.verb) : either(Tag.verb, Tag.noun);
  if (known) return NOUN_LIKE.has(known.tag) ? { tag: Tag.noun, tags: known.tags | (1 << Tag.noun) } : known;
  return lookUp(lemma)?.tags === 1 << Tag.verb ? only(Tag.verb) : guessTags(lower, form);
}

export function tagsOf(lower: string, lemma: string, form: number, isStopWord: boolean): Tags {
  for (const [tag, words] of IN_PATENTS) if (words.has(lower)) return only(tag);
  if (POINTING_ADVERB.test(lower)) return only(Tag.adverb);
  if (NUMERAL.test(lower)) return only(Tag.number);
  if (!/\p{L}/u.test(lower)) return only(Tag.punctuation);
  if (OTHER_SCRIPT.test(lower)) return only(Tag.other);
  if (/n't$|'(?:ll|re|ve|d|m)$/.test(lower)) return only(Tag.auxiliary);
  return (isStopWord && lookUp(lower)) || tagsOfContentWord(lower, lemma, form);
}
