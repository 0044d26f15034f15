import { isPlaceholder } from '../text/placeholders.js';
import { withoutForm } from './legal-forms.js';
import { isAscii, plainName } from './plain-name.js';
import { BRANDS, FILLERS, ORDINARY, OTHER_MEANINGS } from './vocabulary.js';

/** No company's name is longer, so a longer cell is left as it is. */
export const LONGEST_NAME = 1000;

const EAST_ASIAN_FORM = /株式会社|有限会社|股份有限公司|有限责任公司|有限公司|주식회사|\(주\)|\(株\)/g;
/** "…, Armonk, NY" and "…, Paris (FR)". */
export const ADDRESS =
  /,[^,()]{2,30}(?:, ?(?!AB|AG|AS|BV|KG|KK|LP|NA|NV|OY|SA|SE|SL)[A-Z]{2}(?: \([A-Z]{2}\))?| \([A-Z]{2}\))$/;
/** A country, as in "Siemens AG [DE]", or Derwent's code, as in "SIEMENS AG (SIEI-C)". */
const CODE = / ?(?: \[[A-Z]{2}\]| \([A-Z]{2}\)|\([A-Z]{4}-(?:[CNI]|Non-standard|Individual)\))$/;

/** Merck of Darmstadt and its patent holder, which are unrelated to Merck & Co. */
const GERMAN_MERCK = /^(?:the )?merck (?:kgaa|patent)\b/;
/** The board that holds a university's patents for it. */
const BOARD =
  /^(?:board )?(?:regents|trustees|curators|governors|president and fellows) (?=.*(?:university|college))|(?<=university.*) (?:board )?(?:regents|trustees)$/;
/** The "of" after this is kept: without it, "UNIV WASHINGTON" may as well be Washington University. */
const BEFORE_PLACE = /(?:^|(?:regents|trustees|curators|governors) )university$/;
const UNITED_STATES =
  /^(?:government )?(?:united states(?: america)?|united stated? america|u s|usa(?= (?:as )?represented)) /;
const REPRESENTED = /^us (?:government )?(?:as )?represented by (?:administrator )?(?:united states |us )?/;
const DEPARTMENT = /^us (?:(?:secretary|department) )+/;
const FORCES = /^us department (?=army|navy|air ?force)/;

/** What databases write for an owner who is no company. Google Patents has "Individual". */
const NO_COMPANY = /^\W*(?:individuals?|unassigned|not assigned|no assignee)\W*$/i;

/** Whether an assignee's cell names someone. */
export const namesSomeone = (name: string): boolean => !NO_COMPANY.test(name) && !isPlaceholder(name);

/** A plain name without article, legal form or trailing place. */
export function bareName(name: string): string {
  const latin = isAscii(name) ? name : name.normalize('NFKC').replace(EAST_ASIAN_FORM, ' ');
  const plain = plainName(latin.trim().replace(ADDRESS, '').replace(CODE, ''));
  return GERMAN_MERCK.test(plain) ? 'merck kgaa' : withoutForm(plain) || name;
}

export const initialsOf = (words: string[]): string =>
  words.reduce((initials, word) => (word === 'and' || FILLERS.has(word) ? initials : initials + word[0]), '');

/** Whether the last word only repeats the name, as in "Korea Institute of Energy Research KIER". */
const endsInAcronym = (words: string[]): boolean =>
  words.length > 3 && words.at(-1)!.length > 2 && words.at(-1) === initialsOf(words.slice(0, -1));

/** A bare name with its abbreviations written out, and without the words that come and go. */
export function standardWords(bare: string): string {
  if (!bare.includes(' ')) return bare;
  const words = bare.replace('jidosha kogyo', 'jidosha').split(' ');
  if (endsInAcronym(words)) words.pop();
  const kept: string[] = [];
  words.forEach((word, at) => {
    const isFiller = at > 0 && at < words.length - 1 && FILLERS.has(word);
    if (at === 0 && BRANDS.has(word)) kept.push(word);
    else if (!isFiller || (word === 'of' && BEFORE_PLACE.test(kept.join(' ')))) kept.push(ORDINARY.get(word) ?? word);
  });
  let standard = kept.join(' ');
  if (/university|college/.test(standard)) standard = standard.replace(BOARD, '');
  standard = standard.replace(UNITED_STATES, 'us ');
  if (!standard.startsWith('us ')) return standard;
  return standard.replace(REPRESENTED, 'us ').replace(DEPARTMENT, 'us department ').replace(FORCES, 'us ');
}

/** Spaces do not count: "Net App" is "NetApp". */
export const keyOf = (words: string): string => words.replaceAll(' ', '');

const AMBIGUOUS = new RegExp(`\\b(?:${[...OTHER_MEANINGS.keys()].join('|')})\\b`, 'g');

/** The keys that a bare name would have if one of its abbreviations meant something else. */
export const otherKeysOf = (bare: string): string[] =>
  (bare.match(AMBIGUOUS) ?? []).flatMap((short) =>
    OTHER_MEANINGS.get(short)!.map((meaning) =>
      keyOf(standardWords(bare.replace(AMBIGUOUS, (word) => (word === short ? meaning : word)))),
    ),
  );

/** What the spellings of one company share. */
export const companyKey = (name: string): string => keyOf(standardWords(bareName(name)));

/** Whether a name is one word and an address, as "Siemens, Munich (DE)" is, and "Sample, Mary (US)" seems to be. */
export const mayBePerson = (name: string): boolean => ADDRESS.test(name) && !/\s/.test(name.replace(ADDRESS, ''));
