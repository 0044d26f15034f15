/** How well a phrase would do as the name of a technology, whatever patents it matches. */
import type { WordRoles } from '../similarity/word-roles.js';
import { CUT_WORDS, GENERAL_MODIFIERS, GENERAL_NOUNS, STOCK_PHRASE } from '../text/drafting.js';
import { lookUp, Tag } from '../text/lexicon.js';
import { isGeneralHead, isPlain } from '../text/plain-words.js';
import { STOCK_WORDS } from '../text/stock-words.js';

/** One word matches more patents than a phrase does, and says less, so it must match much better to win. */
const WORTH = { phrase: 1, plainPhrase: 0.55, term: 0.7, word: 0.55, verb: 0.35, plainWord: 0.2 };

const isAct = (word: string): boolean => word.endsWith('ing');

/** The words that can end a name, which acts such as "braking" do too, and those that can stand in one. */
export function nounPhraseRoles(
  words: string[],
  { isNoun, isModifier, isStock }: WordRoles,
): Pick<WordRoles, 'isNoun' | 'isModifier'> {
  const isCut = (at: number): boolean =>
    CUT_WORDS.has(words[at]) ||
    (isStock[at] === 1 && !GENERAL_NOUNS.has(words[at]) && !GENERAL_MODIFIERS.has(words[at]));
  return {
    isNoun: isNoun.map((noun, at) => +(!isCut(at) && (noun === 1 || (isAct(words[at]) && isModifier[at] === 1)))),
    isModifier: isModifier.map((modifier, at) => +(modifier === 1 && !isCut(at))),
  };
}

/** From 0, for no name at all, to 1. `wholeness` is the share of its uses in which no noun follows. */
export function worthOf(words: string[], wholeness: number): number {
  const [first, head] = [words[0], words[words.length - 1]];
  if (words.every((word) => STOCK_WORDS.has(word)) || STOCK_PHRASE.test(words.join(' '))) return 0;
  const entry = lookUp(head);
  const isVerb = entry?.tag === Tag.verb;
  const standing = Math.min(1, 0.5 + wholeness);
  if (words.length === 1) {
    return standing * (isPlain(head) ? WORTH.plainWord : isVerb ? WORTH.verb : entry ? WORTH.word : WORTH.term);
  }
  const isPlaced = GENERAL_MODIFIERS.has(first) && !/^(?:high|low)$/.test(first);
  const isWeak = isPlaced || (words.length === 2 && isGeneralHead(head) && isPlain(first));
  return standing * (isWeak ? WORTH.plainPhrase : WORTH.phrase);
}
